//! Finds the records in JSON that wraps them, such as `{"total": 9, "items": [...]}`, or that has
//! them by row or by column, as a data frame does.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::read::{
    table::{is_known_name, is_text_name},
    words::has_digit,
};

const DEEPEST_WRAPPER: usize = 6;
/// What an API calls the records on one page of its answer.
const PAGE_KEYS: [&str; 5] = ["data", "results", "items", "records", "value"];
/// A record has fewer keys that are numbered, or that all hold text.
const MANY_KEYS: usize = 20;

type Members<'a> = BTreeMap<String, &'a RawValue>;

pub(super) enum Shape<'a> {
    Records(Vec<&'a RawValue>),
    /// The names of the columns, if they are known, and each row's cells.
    Rows(Vec<String>, Vec<Vec<&'a RawValue>>),
    /// Each text under its id.
    Texts(Members<'a>),
}

impl<'a> Shape<'a> {
    /// `beside` takes the names of other large lists, which are left out.
    pub fn of(value: &'a RawValue, beside: &mut Vec<String>) -> Self {
        Self::inside(value, 0, beside).unwrap_or_else(|| Self::Records(vec![value]))
    }

    /// None if the value is itself one record.
    fn inside(value: &'a RawValue, depth: usize, beside: &mut Vec<String>) -> Option<Self> {
        let Some(members) = members_of(value) else { return Self::of_list(value, Vec::new()) };
        if let Some(by_column) = Self::of_columns(&members) {
            return Some(by_column);
        }
        let is_many = members.len() >= MANY_KEYS && !members.keys().any(|key| is_known_name(key));
        let is_numbered = members.len() > 1 && members.keys().all(|key| key.parse::<u64>().is_ok());
        let is_sentence = |it: &&RawValue| it.get().starts_with('"') && it.get().contains(' ');
        if (is_many && members.keys().all(|key| !key.contains('?')) || is_numbered)
            && members.values().filter(|it| is_sentence(it)).count() * 5 > members.len() * 4
        {
            return Some(Self::Texts(members));
        }
        let size = |value: &RawValue| value.get().len();
        let largest = *members.values().max_by_key(|member| size(member))?;
        let is_page = PAGE_KEYS
            .iter()
            .any(|key| members.get(*key).is_some_and(|it| std::ptr::eq(*it, largest)));
        let dominates = size(largest) * 10 > size(value) * if is_page { 5 } else { 9 };
        let has_text =
            members.iter().any(|(key, it)| is_text_name(key) && it.get().starts_with('"'));
        if depth == DEEPEST_WRAPPER || has_text && !dominates {
            return None;
        }
        let Some(keys) = keys_of(largest) else {
            let is_grid = largest.get()[1..].trim_start().starts_with('[');
            let names = ["columns", "fields", "headers", "header"].iter();
            let mut names =
                names.filter_map(|name| serde_json::from_str(members.get(*name)?.get()).ok());
            let is_all = !has_text && (dominates || is_grid || members.len() == 1);
            return Self::of_list(largest, names.next().unwrap_or_default()).filter(|_| is_all);
        };
        // Records under their ids, or several lists of them such as "train" and "test".
        let (alike, others): (Vec<_>, Vec<_>) =
            members.iter().partition(|(_, it)| keys_of(it).as_ref() == Some(&keys));
        let shape = match alike.len() {
            1 => Self::inside(largest, depth + 1, beside)?,
            _ => Self::Records(
                alike
                    .into_iter()
                    .flat_map(|(_, &it)| items_of(it).unwrap_or_else(|| vec![it]))
                    .collect(),
            ),
        };
        let has_prose = |it: &RawValue| {
            it.get().starts_with('[')
                && keys_of(it).is_some_and(|keys| keys.iter().any(|it| is_text_name(it)))
        };
        beside.extend(others.into_iter().filter(|it| has_prose(it.1)).map(|it| it.0.clone()));
        Some(shape)
    }

    fn of_list(list: &'a RawValue, names: Vec<String>) -> Option<Self> {
        let items = items_of(list)?;
        if let Some(pages) = items.iter().map(|item| page(item.get())).collect::<Option<Vec<_>>>() {
            return Some(Self::Records(pages.concat()));
        }
        let rows: Option<Vec<_>> = items.iter().map(|&item| items_of(item)).collect();
        let is_object = |value: &&RawValue| value.get().starts_with('{');
        Some(match rows {
            // The pages of an answer, one after another.
            Some(pages) if pages.iter().flatten().all(is_object) => Self::Records(pages.concat()),
            Some(rows) if rows.iter().flatten().any(|it| !it.get().starts_with('[')) => {
                Self::Rows(names, rows)
            }
            _ => Self::Records(items),
        })
    }

    /// `{"title": [...], "text": [...]}`, or the same with each list as `{"0": ..., "1": ...}`.
    fn of_columns(members: &Members<'a>) -> Option<Self> {
        let mut columns: Vec<(&String, &RawValue)> =
            members.iter().map(|it| (it.0, *it.1)).collect();
        columns.sort_by_key(|column| column.1.get().as_ptr());
        let is_scalar = |value: &&RawValue| !value.get().starts_with(['{', '[']);
        columns.retain(|column| !is_scalar(&column.1) || is_known_name(column.0));
        let bracket = columns.first()?.1.get().chars().next()?;
        if columns.iter().any(|column| !column.1.get().starts_with(bracket)) {
            return None;
        }
        let cells: Vec<Vec<&RawValue>> = if bracket == '[' && columns.len() > 1 {
            columns.iter().map(|column| items_of(column.1)).collect::<Option<_>>()?
        } else {
            let first = members_of(columns[0].1)?;
            let is_number = |key: &String| key.parse::<u64>().is_ok();
            let is_index = first.len() >= MANY_KEYS.max(members.len())
                && first.keys().all(|it| has_digit(it))
                && !members.keys().any(|it| has_digit(it))
                || first.keys().all(is_number) && !members.keys().all(is_number)
                || members.keys().any(|it| is_text_name(it))
                    && members.len() > 1
                    && !first.keys().any(|it| is_known_name(it));
            let mut index: Vec<_> = first.iter().filter(|_| is_index).collect();
            index.sort_by_key(|cell| cell.1.get().as_ptr());
            let in_order = |column: &(&String, &'a RawValue)| {
                let cells = members_of(column.1).filter(|it| it.len() == index.len())?;
                index.iter().map(|(key, _)| cells.get(*key).copied()).collect()
            };
            columns.iter().map(in_order).collect::<Option<_>>()?
        };
        let length = cells[0].len();
        // Beside other values, two short lists are more likely one record's.
        let is_frame = length
            > if bracket == '[' && columns.len() < members.len() { MANY_KEYS } else { 0 }
            && cells.iter().all(|column| column.len() == length)
            && cells.iter().any(|column| column.iter().all(is_scalar))
            && !members.contains_key("columns");
        let row = |at: usize| cells.iter().map(|column| column[at]).collect();
        let names = columns.iter().map(|column| column.0.clone());
        is_frame.then(|| Self::Rows(names.collect(), (0..length).map(row).collect()))
    }
}

/// The records of one page of an API's answer, if it is one.
pub(super) fn page(json: &str) -> Option<Vec<&RawValue>> {
    let members: Members = serde_json::from_str(json).ok()?;
    let records = PAGE_KEYS.iter().find_map(|key| items_of(members.get(*key)?))?;
    let is_prose = |value: &RawValue| value.get().starts_with('"') && value.get().contains(' ');
    let is_record =
        members.iter().any(|(key, it)| is_known_name(key) && key != "type" || is_prose(it));
    (!is_record && records.iter().all(|it| it.get().starts_with('{'))).then_some(records)
}

fn members_of(value: &RawValue) -> Option<Members<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

fn items_of(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// What an object, or the first in a list, shares with its like: its keys for text, or else all.
fn keys_of(value: &RawValue) -> Option<Vec<String>> {
    let members = members_of(value).or_else(|| members_of(items_of(value)?.first()?))?;
    let (mut text, others): (Vec<_>, Vec<_>) = members.into_keys().partition(|it| is_text_name(it));
    text.truncate(1);
    Some(if text.is_empty() { others } else { text })
}
