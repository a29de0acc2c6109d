//! Work that may run on several threads and always comes back in order.

use std::ops::Range;

#[cfg(feature = "threads")]
use rayon::prelude::*;

/// `work(0)` to `work(count - 1)`, in that order.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    #[cfg(feature = "threads")]
    let items = (0..count).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = 0..count;
    items.map(|item| apart(|| work(item))).collect()
}

/// The positions in the shard at `at`, when `count` items are cut into shards of `size`.
#[inline]
pub(crate) fn shard(at: usize, size: usize, count: usize) -> Range<usize> {
    at * size..count.min((at + 1) * size)
}

/// Calls `work` with each run of `size` items and the position of its first.
pub(crate) fn update<T: Send>(
    items: &mut [T],
    size: usize,
    work: impl Fn(usize, &mut [T]) + Send + Sync,
) {
    #[cfg(feature = "threads")]
    let runs = items.par_chunks_mut(size);
    #[cfg(not(feature = "threads"))]
    let runs = items.chunks_mut(size);
    runs.enumerate().for_each(|(turn, run)| apart(|| work(turn * size, run)));
}

/// A browser optimises a wasm function while it runs, but uses the result only from the next call.
/// So each piece of work stays a call of its own.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// How many pieces of work run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Hands each `work(i)` to `merge` in order. Other threads work ahead, but by only a few results.
pub fn stream<T: Send>(
    count: usize,
    work: impl Fn(usize) -> T + Send + Sync,
    mut merge: impl FnMut(usize, T),
) {
    let width = if threads() > 1 { 2 * threads() } else { 1 };
    let wave = |start: usize| map(width.min(count.saturating_sub(start)), |at| work(start + at));
    let mut results = wave(0);
    for start in (0..count).step_by(width) {
        let merge_all = || (start..).zip(results).for_each(|(at, result)| merge(at, result));
        results = meanwhile(merge_all, || wave(start + width));
    }
}

/// Does `here` on this thread, and gives what `elsewhere` made in the meantime or else afterwards.
fn meanwhile<T: Send + Default>(here: impl FnOnce(), elsewhere: impl FnOnce() -> T + Send) -> T {
    #[cfg(feature = "threads")]
    {
        let mut made = T::default();
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| made = elsewhere());
            here();
        });
        made
    }
    #[cfg(not(feature = "threads"))]
    {
        here();
        elsewhere()
    }
}

/// Two pieces of work, side by side if there are threads.
pub fn join<A: Send, B: Send>(
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "threads")]
    return rayon::join(a, b);
    #[cfg(not(feature = "threads"))]
    (a(), b())
}
