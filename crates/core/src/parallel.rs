//! Work that may run on several threads and always comes back in order.

/// `work(0)` to `work(count - 1)`, in that order.
pub fn map<T: Send>(count: usize, work: impl Fn(usize) -> T + Send + Sync) -> Vec<T> {
    #[cfg(feature = "threads")]
    use rayon::prelude::*;
    #[cfg(feature = "threads")]
    let items = (0..count).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = 0..count;
    items.map(work).collect()
}

/// How many pieces of work run at once.
pub(crate) fn threads() -> usize {
    #[cfg(feature = "threads")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "threads"))]
    1
}

/// Hands each `work(i)` to `merge` in order, holding only one result per thread at a time.
pub fn stream<T: Send>(
    count: usize,
    work: impl Fn(usize) -> T + Send + Sync,
    mut merge: impl FnMut(usize, T),
) {
    let width = threads();
    for start in (0..count).step_by(width) {
        let results = map(width.min(count - start), |offset| work(start + offset));
        for (offset, result) in results.into_iter().enumerate() {
            merge(start + offset, result);
        }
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
