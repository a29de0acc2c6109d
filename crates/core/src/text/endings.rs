//! Tests of a word against a list of endings, which has spaces between them.

/// Whether the collection has a word.
pub(super) type Has<'a> = &'a dyn Fn(&str) -> bool;

pub(super) fn ends_with_one(word: &str, endings: &str) -> bool {
    endings.split(' ').any(|ending| word.ends_with(ending))
}

/// Whether the collection has the base with one of the endings.
pub(super) fn has_one(base: &str, endings: &str, has: Has) -> bool {
    endings.split(' ').any(|ending| has(&[base, ending].concat()))
}
