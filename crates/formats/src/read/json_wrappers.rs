//! Finds the records in JSON that wraps them, such as `{"total": 9, "items": [...]}`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::table::is_text_name;

const DEEPEST_WRAPPER: usize = 3;

/// None if the value is itself one record.
pub(super) fn records_in(value: &RawValue, depth: usize) -> Option<Vec<&RawValue>> {
    let Some(members) = members_of(value) else { return items_of(value) };
    let size = |value: &RawValue| value.get().len();
    let largest = *members.values().max_by_key(|member| size(member))?;
    let dominates = size(largest) * 10 > size(value) * 9;
    let has_text = members.iter().any(|(key, it)| is_text_name(key) && it.get().starts_with('"'));
    if depth == DEEPEST_WRAPPER || has_text && !dominates {
        return None;
    }
    let Some(shape) = shape_of(largest) else {
        return items_of(largest).filter(|_| !has_text && (dominates || members.len() == 1));
    };
    // Records under their ids, or several lists of them such as "train" and "test".
    let alike: Vec<_> =
        members.values().filter(|it| shape_of(it).as_ref() == Some(&shape)).collect();
    if alike.len() == 1 {
        return records_in(largest, depth + 1);
    }
    Some(alike.into_iter().flat_map(|&it| items_of(it).unwrap_or_else(|| vec![it])).collect())
}

fn members_of(value: &RawValue) -> Option<BTreeMap<String, &RawValue>> {
    serde_json::from_str(value.get()).ok()
}

fn items_of(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// What an object, or the first in a list, shares with its like: its keys for text, or else all.
fn shape_of(value: &RawValue) -> Option<Vec<String>> {
    let members = members_of(value).or_else(|| members_of(items_of(value)?.first()?))?;
    let (mut text, others): (Vec<_>, Vec<_>) = members.into_keys().partition(|it| is_text_name(it));
    text.truncate(1);
    Some(if text.is_empty() { others } else { text })
}
