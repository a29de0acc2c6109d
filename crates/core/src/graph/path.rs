use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

/// A shortest way down from `top` to `bottom`, both included.
pub(crate) fn way_down<T: Copy + Eq + Hash, P: Iterator<Item = T>>(
    top: T,
    bottom: T,
    parents: impl Fn(T) -> P,
) -> Option<Vec<T>> {
    let (mut below, mut queue) = (FxHashMap::default(), VecDeque::from([bottom]));
    while let Some(at) = queue.pop_front() {
        if at == top {
            return Some(std::iter::successors(Some(top), |at| below.get(at).copied()).collect());
        }
        for parent in parents(at) {
            below.entry(parent).or_insert_with(|| {
                queue.push_back(parent);
                at
            });
        }
    }
    None
}
