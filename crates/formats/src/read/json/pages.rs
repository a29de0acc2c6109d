//! Tells a page of an API's answer from a record that has a list of its own, such as a thread.

use serde_json::value::RawValue;

use super::shapes::{Members, is_scalar, is_string, items_of, members_of, words_in};
use crate::read::{
    table::{has_word, is_known_name},
    words::{includes, letters},
};

/// What an API calls the records on a page, whatever they are.
pub(super) const PAGE_KEYS: [&str; 5] = ["data", "results", "items", "records", "value"];
/// Words in the names that lead from one page to the next.
const PAGING: &str = "next cursor more stream pages paging pagination results";
/// Whole names that only a page has.
const OF_A_PAGE: &str = "total count totalcount startat perpage pagesize after took";
const DEEPEST: usize = 3;

/// The records of one page, if it is one.
pub(super) fn page(json: &str) -> Option<Vec<&RawValue>> {
    records(&serde_json::from_str(json).ok()?, 1, false)
}

fn records<'a>(members: &Members<'a>, depth: usize, is_paged: bool) -> Option<Vec<&'a RawValue>> {
    let objects = |list: &'a RawValue| {
        items_of(list).filter(|items| items.iter().all(|it| it.get().starts_with('{')))
    };
    let is_prose = |value: &RawValue| is_string(value) && value.get().contains(' ');
    if members.iter().any(|(key, value)| is_scalar(value) && is_a_records(key) || is_prose(value)) {
        return None;
    } else if let Some(found) = PAGE_KEYS.iter().find_map(|key| objects(members.get(*key)?)) {
        return (!members.keys().any(|key| is_a_records(key))).then_some(found);
    }
    // Under any other name, the records must be all that is said, and the rest must tell of pages.
    let words: usize = members.values().map(|value| words_in(value)).sum();
    let has_all = |value: &RawValue| !is_scalar(value) && words_in(value) * 10 >= words * 9;
    members.iter().filter(|(_, value)| has_all(value)).find_map(|(main, &value)| {
        let others = members.iter().filter(|(key, _)| *key != main);
        let mut names = Vec::new();
        for (key, other) in others {
            names.extend(members_of(other).into_iter().flat_map(Members::into_keys));
            names.push(key.clone());
        }
        let is_paged = is_paged
            || names.iter().any(|it| has_word(it, PAGING) || includes(OF_A_PAGE, &letters(it)));
        match members_of(value) {
            _ if names.iter().any(|it| is_a_records(it) || has_word(it, "id")) => None,
            Some(inner) if depth < DEEPEST => records(&inner, depth + 1, is_paged),
            _ => objects(value).filter(|_| is_paged),
        }
    })
}

fn is_a_records(key: &str) -> bool {
    is_known_name(key) && key != "type"
}
