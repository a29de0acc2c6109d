//! Finds the records in JSON that wraps them, such as `{"total": 9, "items": [...]}`, or that has
//! them by row or by column, as a data frame does.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::pages::{PAGE_KEYS, page};
use crate::read::{
    table::{is_known_name, is_text_name, is_title_name},
    words::{has_digit, includes},
};

const DEEPEST_WRAPPER: usize = 6;
/// A record has fewer keys that are numbered, or that all hold text.
const MANY_KEYS: usize = 20;
/// In words. More is a text.
const LONGEST_LABEL: usize = 20;
/// The column for what a record's wrapper calls it.
const LISTED_UNDER: &str = "listed under";

pub(super) type Members<'a> = BTreeMap<String, &'a RawValue>;

pub(super) enum Shape<'a> {
    Groups(Vec<Group<'a>>),
    /// The names of the columns, if they are known, and each row's cells.
    Rows(Vec<String>, Vec<Vec<&'a RawValue>>),
}

pub(super) struct Group<'a> {
    /// The names and values that its wrapper gives to each record.
    pub shared: Vec<(String, String)>,
    pub records: Vec<&'a RawValue>,
}

impl<'a> Shape<'a> {
    /// `beside` takes the names of other lists of prose, which are left out.
    pub fn of(value: &'a RawValue, beside: &mut Vec<String>) -> Self {
        Self::inside(value, 0, beside).unwrap_or_else(|| Self::records(vec![value]))
    }

    /// A list of plain values that has a line of its own.
    pub fn of_row(line: &'a RawValue) -> Option<Self> {
        let cells = items_of(line).filter(|cells| cells.iter().all(|cell| is_scalar(cell)))?;
        Some(Self::Rows(Vec::new(), vec![cells]))
    }

    pub fn records(records: Vec<&'a RawValue>) -> Self {
        Self::Groups(vec![Group { shared: Vec::new(), records }])
    }

    /// Each member is a record or a list of them, and its key goes into this column.
    fn keyed(column: &str, members: Vec<(&String, &'a RawValue)>) -> Self {
        let group = |(key, value): (&String, &'a RawValue)| Group {
            shared: vec![(column.into(), key.clone())],
            records: items_of(value).unwrap_or_else(|| vec![value]),
        };
        Self::Groups(members.into_iter().map(group).collect())
    }

    /// None if the value is itself one record.
    fn inside(value: &'a RawValue, depth: usize, beside: &mut Vec<String>) -> Option<Self> {
        let Some(members) = members_of(value) else { return Self::of_list(value, Vec::new()) };
        if let Some(shape) = Self::of_columns(&members).or_else(|| Self::of_texts(&members)) {
            return Some(shape);
        }
        let (key, main) = main_member(&members)?;
        let tenths = if PAGE_KEYS.contains(&&**key) { 5 } else { 9 };
        let dominates = main.get().len() * 10 > value.get().len() * tenths;
        let has_text = members.iter().any(|(key, it)| is_text_name(key) && is_string(it));
        if depth == DEEPEST_WRAPPER || has_text && !dominates {
            return None;
        }
        let Some(keys) = keys_of(main) else {
            let is_grid = main.get()[1..].trim_start().starts_with('[');
            let names = ["columns", "fields", "headers", "header"].iter();
            let mut names =
                names.filter_map(|name| serde_json::from_str(members.get(*name)?.get()).ok());
            let is_all = !has_text && (dominates || is_grid || members.len() == 1);
            return Self::of_list(main, names.next().unwrap_or_default()).filter(|_| is_all);
        };
        // Records under their ids, which may lack some keys, or lists such as "train" and "test".
        let are_ids = members.len() > 4 && members.values().all(|it| it.get().starts_with('{'));
        let is_alike = |(_, member): &(&String, &RawValue)| {
            let shares = |own: &[String]| own.iter().any(|key| keys.contains(key));
            keys_of(member).is_some_and(|own| own == keys || are_ids && shares(&own))
        };
        let (alike, others): (Vec<_>, Vec<_>) = in_order(&members).into_iter().partition(is_alike);
        let shape = match alike.len() {
            1 => Self::inside(main, depth + 1, beside)?,
            // The parts of one paper, each a list of paragraphs.
            _ if alike.iter().any(|(key, _)| includes("abstract body", key)) => return None,
            _ => Self::keyed(LISTED_UNDER, alike),
        };
        let has_prose = |list: &RawValue| {
            let Some((items, keys)) = items_of(list).zip(keys_of(list)) else { return false };
            keys.iter().any(|key| is_text_name(key))
                || words_in(list) > (4 * items.len()).max(words_in(main) / 10)
        };
        beside.extend(others.into_iter().filter(|it| has_prose(it.1)).map(|it| it.0.clone()));
        Some(shape)
    }

    /// `{"7": "A text", ...}`, or `{"billing": ["A text", ...], ...}`.
    fn of_texts(members: &Members<'a>) -> Option<Self> {
        let is_sentence = |it: &&RawValue| is_string(it) && it.get().contains(' ');
        let has_fields = members.keys().any(|key| is_known_name(key));
        let is_many = members.len() >= MANY_KEYS && !members.keys().any(|key| key.contains('?'));
        let is_numbered = members.keys().all(|key| key.parse::<u64>().is_ok());
        let is_list_of_sentences = |it: &&RawValue| {
            it.get()[1..].trim_start().starts_with('"')
                && items_of(it).is_some_and(|items| items.iter().any(is_sentence))
        };
        if members.len() < 2 || has_fields {
            None
        } else if members.values().all(is_list_of_sentences) {
            Some(Self::keyed(LISTED_UNDER, in_order(members)))
        } else {
            let sentences = members.values().filter(|it| is_sentence(it)).count();
            ((is_many || is_numbered) && sentences * 5 > members.len() * 4)
                .then(|| Self::keyed("id", in_order(members)))
        }
    }

    fn of_list(list: &'a RawValue, names: Vec<String>) -> Option<Self> {
        let items = items_of(list)?;
        if let Some(pages) = items.iter().map(|item| page(item.get())).collect::<Option<Vec<_>>>() {
            return Some(Self::records(pages.concat()));
        }
        let rows: Option<Vec<_>> = items.iter().map(|&item| items_of(item)).collect();
        let is_object = |value: &&RawValue| value.get().starts_with('{');
        Some(match rows {
            // The pages of an answer, one after another.
            Some(pages) if pages.iter().flatten().all(is_object) => Self::records(pages.concat()),
            Some(rows) if rows.iter().flatten().any(|it| !it.get().starts_with('[')) => {
                Self::Rows(names, rows)
            }
            _ => Self::of_containers(&items).unwrap_or_else(|| Self::records(items)),
        })
    }

    /// A few objects with no text of their own, such as chats, that each hold many records.
    fn of_containers(items: &[&'a RawValue]) -> Option<Self> {
        let group = |item: &&'a RawValue| {
            let members = members_of(item).filter(|_| items.len() < MANY_KEYS)?;
            let (_, main) = main_member(&members)?;
            let mut shared = Vec::new();
            for (key, value) in members.iter().filter(|(_, value)| is_scalar(value)) {
                if is_text_name(key) && !is_title_name(key) || words_in(value) > LONGEST_LABEL {
                    return None;
                }
                shared.push((format!("{LISTED_UNDER} ({key})"), spell(value)));
            }
            Some(Group { shared, records: keys_of(main).and_then(|_| items_of(main))? })
        };
        let groups: Vec<Group> = items.iter().map(group).collect::<Option<_>>()?;
        let records: usize = groups.iter().map(|group| group.records.len()).sum();
        (records >= MANY_KEYS * groups.len()).then_some(Self::Groups(groups))
    }

    /// `{"title": [...], "text": [...]}`, or the same with each list as `{"0": ..., "1": ...}`.
    fn of_columns(members: &Members<'a>) -> Option<Self> {
        let mut columns = in_order(members);
        columns.retain(|column| !is_scalar(column.1) || is_known_name(column.0));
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
            let index = if is_index { in_order(&first) } else { Vec::new() };
            let cells_of = |column: &(&String, &'a RawValue)| {
                let cells = members_of(column.1).filter(|it| it.len() == index.len())?;
                index.iter().map(|(key, _)| cells.get(*key).copied()).collect()
            };
            columns.iter().map(cells_of).collect::<Option<_>>()?
        };
        let length = cells[0].len();
        // Beside other values, two short lists are more likely one record's.
        let is_frame = length
            > if bracket == '[' && columns.len() < members.len() { MANY_KEYS } else { 0 }
            && cells.iter().all(|column| column.len() == length)
            && cells.iter().any(|column| column.iter().all(|cell| is_scalar(cell)))
            && !members.contains_key("columns");
        let row = |at: usize| cells.iter().map(|column| column[at]).collect();
        let names = columns.iter().map(|column| column.0.clone());
        is_frame.then(|| Self::Rows(names.collect(), (0..length).map(row).collect()))
    }
}

/// The one that most likely holds the records: a page of them, or else the one with most words.
fn main_member<'a, 'm>(members: &'m Members<'a>) -> Option<(&'m String, &'a RawValue)> {
    /// A word counts for as much as this many bytes of ids and figures.
    const WORD: usize = 100;
    let is_page = |key: &str, value: &RawValue| {
        PAGE_KEYS.contains(&key)
            && value.get().starts_with('[')
            && keys_of(value).is_some_and(|keys| keys.iter().any(|key| is_text_name(key)))
    };
    let has_rivals = members.values().filter(|value| !is_scalar(value)).count() > 1;
    members.iter().map(|(key, value)| (key, *value)).max_by_key(|&(key, value)| match has_rivals {
        true => (is_page(key, value), value.get().len() + WORD * words_in(value)),
        false => (false, value.get().len()),
    })
}

/// Roughly, without parsing it. In scripts with no spaces, a character counts as a word.
pub(super) fn words_in(value: &RawValue) -> usize {
    let starts_word = |pair: &&[u8]| match pair {
        [before, b' '] => !b" \n\t:,".contains(before),
        _ => matches!(pair, [b'\\', b'u'] | [_, 0xE3..=0xFF]),
    };
    value.get().as_bytes().windows(2).filter(starts_word).count()
}

/// A string without its quotation marks, nothing for null, and any other value as it is written.
pub(super) fn spell(value: &RawValue) -> String {
    let text = serde_json::from_str::<Option<String>>(value.get());
    text.map_or_else(|_| value.get().to_owned(), Option::unwrap_or_default)
}

pub(super) fn is_string(value: &RawValue) -> bool {
    value.get().starts_with('"')
}

pub(super) fn is_scalar(value: &RawValue) -> bool {
    !value.get().starts_with(['{', '['])
}

/// As the file has them.
fn in_order<'a, 'm>(members: &'m Members<'a>) -> Vec<(&'m String, &'a RawValue)> {
    let mut ordered: Vec<_> = members.iter().map(|(key, value)| (key, *value)).collect();
    ordered.sort_by_key(|(_, value)| value.get().as_ptr());
    ordered
}

pub(super) fn members_of(value: &RawValue) -> Option<Members<'_>> {
    value.get().starts_with('{').then(|| serde_json::from_str(value.get()).ok())?
}

pub(super) fn items_of(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// What an object, or the first in a list, shares with its like: its keys for text, or else all.
fn keys_of(value: &RawValue) -> Option<Vec<String>> {
    let members = members_of(value).or_else(|| members_of(items_of(value)?.first()?))?;
    let (mut text, others): (Vec<_>, Vec<_>) = members.into_keys().partition(|it| is_text_name(it));
    text.truncate(1);
    Some(if text.is_empty() { others } else { text })
}
