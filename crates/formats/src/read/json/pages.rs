//! Tells a page of an API's answer from a record that has a list of its own, such as a thread.

use serde_json::value::RawValue;

use super::shapes::{Members, is_scalar, is_string, items_of, members_of, words_in};
use crate::read::table::{has_word, is_known_name, is_text_name};

/// What an API calls the records on a page, whatever they are.
pub(super) const PAGE_KEYS: [&str; 5] = ["data", "results", "items", "records", "value"];
/// Words in the names of what a page says about itself.
const PAGING: &str = "next previous prev page pages cursor token offset start limit size per max \
    total count more results status ok success type kind version took timed expand href self etag";
const DEEPEST: usize = 3;

/// The records of one page, if it is one.
pub(super) fn page(json: &str) -> Option<Vec<&RawValue>> {
    records(&serde_json::from_str(json).ok()?, 1)
}

fn records<'a>(members: &Members<'a>, depth: usize) -> Option<Vec<&'a RawValue>> {
    let scalars = || members.iter().filter(|(_, value)| is_scalar(value));
    let is_prose = |value: &RawValue| is_string(value) && value.get().contains(' ');
    if scalars().any(|(key, value)| is_known_name(key) && key != "type" || is_prose(value)) {
        return None;
    }
    let objects = |list: &'a RawValue| {
        items_of(list).filter(|items| items.iter().all(|it| it.get().starts_with('{')))
    };
    if let Some(found) = PAGE_KEYS.iter().find_map(|key| objects(members.get(*key)?)) {
        return (!members.keys().any(|key| is_known_name(key) && key != "type")).then_some(found);
    } else if !scalars().all(|(key, _)| has_word(key, PAGING)) {
        return None;
    }
    // Under any other name, they must be all that is said.
    let words: usize = members.values().map(|value| words_in(value)).sum();
    let has_all = |value: &&RawValue| !is_scalar(value) && words_in(value) * 10 >= words * 9;
    let is_paged = scalars().any(|(key, _)| !has_word(key, "status type kind"));
    let is_record = |item: &&RawValue| {
        members_of(item).is_some_and(|own| {
            own.keys().any(|key| has_word(key, "id key"))
                || is_paged && own.keys().any(|key| is_text_name(key))
        })
    };
    members.values().copied().filter(has_all).find_map(|value| match members_of(value) {
        Some(inner) => (depth < DEEPEST).then(|| records(&inner, depth + 1))?,
        None => objects(value).filter(|items| items.first().is_none_or(is_record)),
    })
}
