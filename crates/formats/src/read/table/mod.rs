//! Rows to documents, for every format that is a table or a list of records.

mod body;
mod chooser;
mod contents;
mod date_column;
mod footer;
mod header;
mod key_columns;
mod lists;
mod merged;
mod names;
mod pivot;
mod preamble;
mod preview;
mod profile;
mod records;
mod roles;
mod rows;
mod second_header;
mod text_columns;
mod transposed;
mod unquoted;

use std::{cell::OnceCell, ops::Deref};

pub(super) use footer::shape;
pub(super) use merged::Merged;
pub(crate) use names::is_authors_name;
pub(super) use names::{has_known_word, has_word, is_known_name, is_text_name, is_title_name};
pub(super) use profile::count_words;
pub(super) use records::Records;
use topicary_core::CellKind;

use super::{Columns, ReadError, ReadOptions, Reading, limits};
use profile::Measures;
use roles::Roles;

/// Ends each item of a list inside a cell.
pub(super) const ITEM_SEPARATOR: char = '\x1F';

/// How far down the header may be, and how many rows show what data looks like.
const TOP_ROWS: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Table {
    pub columns: Vec<String>,
    /// None is blank.
    pub rows: Vec<Line>,
    /// The rows that named the columns.
    header: Vec<Line>,
    /// Whether a row named the columns; `None` where the format names them.
    has_header: Option<bool>,
    /// What stood between the cells, in a file where a stray one can cut a cell in two.
    pub separator: Option<char>,
    /// Whether the file ends inside its last row.
    pub stops_short: bool,
    /// The cells that cover rows below their own.
    pub merged: Vec<Merged>,
    /// The file's first and last rows, from which the user can choose others.
    edges: Vec<(u32, String)>,
    /// Blank ones too.
    rows_seen: u32,
    cells: usize,
    /// At `n`, the rows with at least 2ⁿ cells, so that a far column is not sought in short rows.
    rows_by_reach: Vec<Vec<u32>>,
    measures: Vec<OnceCell<Measures>>,
}

/// A row's cells, of which the last is not empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    /// As a spreadsheet shows it.
    number: u32,
    pub cells: Vec<String>,
    /// Empty where the format has only text.
    kinds: Vec<CellKind>,
}

impl Deref for Line {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.cells
    }
}

impl Line {
    /// Trimmed, and empty past the row's end.
    fn cell(&self, column: usize) -> &str {
        self.get(column).map_or("", |cell| cell.trim())
    }

    /// [`Line::cell`], but empty where it only marks that nothing was given.
    fn value(&self, column: usize) -> &str {
        Some(self.cell(column)).filter(|cell| !is_missing(cell)).unwrap_or_default()
    }
}

/// What databases, statistics programs and survey tools write in place of a blank.
fn is_missing(cell: &str) -> bool {
    matches!(
        cell,
        "NULL"
            | "null"
            | "\\N"
            | "NaN"
            | "nan"
            | "NA"
            | "<NA>"
            | "#N/A"
            | "#NULL!"
            | "-66"
            | "-77"
            | "-97"
            | "-98"
            | "-99"
            | "-999"
            | "-9999"
    )
}

impl Table {
    /// Adds a row, unless it is blank.
    pub fn push(&mut self, cells: Vec<String>) -> Result<(), ReadError> {
        self.push_typed(cells, Vec::new())
    }

    /// [`Table::push`] for a spreadsheet, whose cells have types.
    pub fn push_typed(
        &mut self,
        mut cells: Vec<String>,
        mut kinds: Vec<CellKind>,
    ) -> Result<(), ReadError> {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        kinds.truncate(cells.len());
        self.cells += cells.len();
        self.pass_blank_rows(1);
        if self.cells > limits::TABLE_CELLS {
            return Err(ReadError::TooManyCells);
        } else if limits::IS_PAGE && self.rows.len() > limits::PAGE_DOCUMENTS {
            return Err(ReadError::TooManyRows);
        }
        if cells.iter().any(|cell| !cell.trim_start().is_empty()) {
            self.rows.push(Line { number: self.rows_seen, cells, kinds });
        }
        Ok(())
    }

    /// Counts rows that a reader does not hand over, so that the later ones keep their numbers.
    pub fn pass_blank_rows(&mut self, count: u32) {
        self.rows_seen = self.rows_seen.saturating_add(count);
    }

    /// [`Table::add_to`] for a table whose header, if it has one, is still among its rows.
    pub fn add_with_header(
        mut self,
        reading: &mut Reading,
        sheet: &str,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        self.find_header(options.columns_of(&reading.path, sheet), reading)?;
        self.add_to(reading, sheet, options)
    }

    /// Adds a document for each row, and a preview even where that fails.
    pub fn add_to(
        mut self,
        reading: &mut Reading,
        sheet: &str,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let wanted = options.columns_of(&reading.path, sheet);
        if self.is_blank(wanted) {
            return Err(ReadError::NoText);
        }
        self.measure_rows();
        let roles = match self.rows.is_empty() {
            true => Err(ReadError::NoRows),
            false => Roles::choose(&self, wanted),
        };
        reading.tables.push(self.preview(sheet, roles.as_ref().ok()));
        let roles = roles?;
        if roles.text.is_empty() && roles.title.is_none() {
            return Err(ReadError::NoTextColumn(self.columns.join(", ")));
        }
        self.fill_merged(&roles.text)?;
        let place =
            if sheet.is_empty() { String::new() } else { format!(" of the sheet “{sheet}”") };
        roles.note_doubts(&self, &place, reading);
        rows::add_documents(self, &roles, reading)
    }

    /// Whether it has no data, and not because of the rows that the user chose.
    pub fn is_blank(&self, wanted: &Columns) -> bool {
        self.rows.is_empty() && (self.edges.is_empty() || !wanted.names_rows())
    }

    fn measure_rows(&mut self) {
        self.rows_by_reach = vec![Vec::new(); usize::BITS as usize];
        for (at, row) in (0..).zip(&self.rows) {
            let reach = row.len().ilog2() as usize;
            self.rows_by_reach[..=reach].iter_mut().for_each(|rows| rows.push(at));
        }
        self.measures = self.columns.iter().map(|_| OnceCell::new()).collect();
    }

    /// The rows that may have a cell in this column.
    fn reaching(&self, column: usize) -> impl Iterator<Item = &Line> + Clone {
        self.rows_by_reach[(column + 1).ilog2() as usize].iter().map(|&at| &self.rows[at as usize])
    }

    /// The cells of a column that have a value, trimmed.
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.reaching(column).map(move |row| row.value(column)).filter(|cell| !cell.is_empty())
    }
}

/// The cells of a row that are not blank, trimmed.
fn filled(row: &[String]) -> impl Iterator<Item = &str> + Clone {
    row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
}

/// A cell as plain text, with `between` between its items if it is a list.
pub(super) fn join_items(cell: String, between: &str) -> String {
    cell.strip_suffix(ITEM_SEPARATOR)
        .map(|list| list.replace(ITEM_SEPARATOR, between))
        .unwrap_or(cell)
}
