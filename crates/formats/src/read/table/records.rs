//! A table made from records that name their own values, as JSON, XML and labelled text do.

use rustc_hash::FxHashMap;

use super::{ITEM_SEPARATOR, Table, is_known_name};
use crate::read::ReadError;

/// Takes the values of the keys that got no column.
const OVERFLOW: &str = "other keys";
/// So many columns are there for any keys, beside two for each key of the fullest record.
const SPARE_COLUMNS: usize = 200;

#[derive(Default)]
pub struct Records {
    pub table: Table,
    columns: FxHashMap<String, usize>,
    by_lower_case: FxHashMap<String, usize>,
    /// The record being read.
    row: Vec<String>,
    /// How many cells of it have been filled, and the most in any record.
    filled: usize,
    fullest: usize,
}

impl Records {
    /// Gives the record this value, in place of any that it has under the name.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.cell(name) {
            Some(cell) => value.clone_into(cell),
            None if value.is_empty() => {}
            None => self.add_item(OVERFLOW, &format!("{name}: {value}")),
        }
    }

    /// Gives the record this value, which makes a list if it has one under the name already.
    pub fn add(&mut self, name: &str, value: &str) {
        match self.cell(name) {
            Some(cell) if !cell.is_empty() => self.add_item(name, value),
            _ => self.set(name, value),
        }
    }

    /// Adds an item to the list under the name. A value that is there already becomes its first.
    pub fn add_item(&mut self, name: &str, item: &str) {
        if item.is_empty() {
            return;
        }
        let Some(cell) = self.cell(name) else { return self.set(name, item) };
        if !cell.is_empty() && !cell.ends_with(ITEM_SEPARATOR) {
            cell.push(ITEM_SEPARATOR);
        }
        cell.push_str(item);
        cell.push(ITEM_SEPARATOR);
    }

    /// Adds a piece of rich text to a list of paragraphs. A space or a mark of punctuation at the
    /// join shows that the piece goes on with the last one.
    pub fn add_run(&mut self, name: &str, run: &str) {
        if let Some(cell) = self.cell(name)
            && let Some(last) = cell.strip_suffix(ITEM_SEPARATOR)
            && (last.ends_with([' ', '('])
                || run.starts_with([' ', '.', ',', ';', ':', '!', '?', ')']))
        {
            cell.pop();
            cell.extend([run, ITEM_SEPARATOR.encode_utf8(&mut [0; 4])]);
        } else {
            self.add_item(name, run);
        }
    }

    pub fn end_record(&mut self) -> Result<(), ReadError> {
        let next = Vec::with_capacity(self.row.len().min(16));
        self.filled = 0;
        self.table.push(std::mem::replace(&mut self.row, next))
    }

    pub fn drop_record(&mut self) {
        self.row.clear();
        self.filled = 0;
    }

    /// None where keys are data, such as words or user ids: a column for each would take memory
    /// in every later row.
    fn cell(&mut self, name: &str) -> Option<&mut String> {
        let column = self.columns.get(name).copied().or_else(|| self.new_column(name))?;
        if self.row.len() <= column {
            self.row.resize(column + 1, String::new());
        }
        self.filled += usize::from(self.row[column].is_empty());
        self.fullest = self.fullest.max(self.filled);
        Some(&mut self.row[column])
    }

    fn new_column(&mut self, name: &str) -> Option<usize> {
        let names = &mut self.table.columns;
        let is_full = names.len() >= SPARE_COLUMNS + 2 * self.fullest;
        if is_full && name != OVERFLOW && !is_known_name(name) {
            return None;
        }
        // "Text" in one record is "text" in another, unless one record has both.
        let is_free = |&at: &usize| self.row.get(at).is_none_or(String::is_empty);
        let same = self.by_lower_case.get(&name.to_lowercase()).copied().filter(is_free);
        let column = same.unwrap_or(names.len());
        names.extend(same.is_none().then(|| name.to_owned()));
        self.by_lower_case.insert(name.to_lowercase(), column);
        self.columns.insert(name.to_owned(), column);
        Some(column)
    }
}
