//! Lists that hold each item once.

use crate::DocId;

/// Adds to an ascending set.
pub(super) fn unite(set: &mut Vec<DocId>, more: &[DocId]) {
    if !more.is_empty() {
        set.extend(more);
        // The stable sort merges two ascending runs in linear time.
        set.sort();
        set.dedup();
    }
}

/// The members of `set` that the ascending `other` lacks.
pub(super) fn without(set: &[DocId], other: &[DocId]) -> Vec<DocId> {
    set.iter().copied().filter(|id| other.binary_search(id).is_err()).collect()
}

pub(super) fn append_new<T: PartialEq>(list: &mut Vec<T>, more: impl IntoIterator<Item = T>) {
    for item in more {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}

pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut list = Vec::new();
    append_new(&mut list, items);
    list
}
