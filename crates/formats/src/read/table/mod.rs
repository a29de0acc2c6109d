//! Rows to documents, for every format that is a table.

mod body;
mod header;
mod names;
mod profile;
mod roles;
mod rows;

pub(super) use names::{is_known_name, is_text_name};

use super::{ReadError, ReadOptions, Reading, TablePreview, limits};
use roles::Roles;

/// Ends each item of a list inside a cell.
pub(super) const ITEM_SEPARATOR: char = '\x1F';

/// How far down the header may be, and how many rows show what data looks like.
const TOP_ROWS: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Table {
    pub columns: Vec<String>,
    /// None is blank, and none ends in an empty cell.
    pub rows: Vec<Vec<String>>,
    /// Whether a row named the columns; `None` where the format names them.
    has_header: Option<bool>,
    /// What stood between the cells, in a file where a stray one can cut a cell in two.
    pub separator: Option<char>,
    cells: usize,
    /// At `n`, the rows with at least 2ⁿ cells, so that a far column is not sought in short rows.
    rows_by_reach: Vec<Vec<u32>>,
}

impl Table {
    /// Adds a row, unless it is blank.
    pub fn push(&mut self, mut row: Vec<String>) -> Result<(), ReadError> {
        while row.pop_if(|cell| cell.is_empty()).is_some() {}
        self.cells += row.len();
        if self.cells > limits::TABLE_CELLS {
            return Err(ReadError::TooManyCells);
        } else if limits::IS_PAGE && self.rows.len() > limits::PAGE_DOCUMENTS {
            return Err(ReadError::TooManyRows);
        }
        if row.iter().any(|cell| !cell.trim_start().is_empty()) {
            self.rows.push(row);
        }
        Ok(())
    }

    /// [`Table::add_to`] for a table whose header, if it has one, is still among its rows.
    pub fn add_with_header(
        mut self,
        reading: &mut Reading,
        sheet: &str,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        self.find_header(options.columns_of(&reading.path, sheet).header, reading);
        self.add_to(reading, sheet, options)
    }

    /// Adds a document for each row, and a preview even where that fails.
    pub fn add_to(
        mut self,
        reading: &mut Reading,
        sheet: &str,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        if self.rows.is_empty() {
            return Err(ReadError::NoText);
        }
        self.measure_rows();
        let wanted = options.columns_of(&reading.path, sheet);
        let roles = Roles::choose(&self, wanted);
        let mut preview = self.preview(sheet);
        if let Ok(roles) = &roles {
            preview.chosen = roles.named(&self.columns);
        }
        preview.chosen.header = self.has_header;
        reading.tables.push(preview);
        let roles = roles?;
        if roles.text.is_empty() && roles.title.is_none() {
            return Err(ReadError::NoTextColumn(self.columns.join(", ")));
        }
        rows::add_documents(self, &roles, reading);
        Ok(())
    }

    /// Whether it is a few lines with no header, such as a workbook's cover or notes.
    #[cfg(feature = "office")]
    pub fn is_note(&self) -> bool {
        self.has_header == Some(false) && self.rows.len() <= 10 && self.columns.len() <= 2
    }

    fn measure_rows(&mut self) {
        self.rows_by_reach = vec![Vec::new(); usize::BITS as usize];
        for (at, row) in (0..).zip(&self.rows) {
            let reach = row.len().ilog2() as usize;
            self.rows_by_reach[..=reach].iter_mut().for_each(|rows| rows.push(at));
        }
    }

    /// The cells of a column that are not blank, trimmed.
    fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        let rows = self.rows_by_reach[(column + 1).ilog2() as usize].iter();
        let cells = rows.filter_map(move |&at| self.rows[at as usize].get(column));
        cells.map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn preview(&self, sheet: &str) -> TablePreview {
        const ROWS: usize = 5;
        const CELL_BYTES: usize = 200;
        let shorten = |cell: &String| match cell.floor_char_boundary(CELL_BYTES) {
            end if end < cell.len() => format!("{}…", join_items(cell[..end].to_owned(), "; ")),
            _ => join_items(cell.clone(), "; "),
        };
        let rows = self.rows.iter().take(ROWS).map(|row| {
            (0..self.columns.len()).map(|at| row.get(at).map(shorten).unwrap_or_default()).collect()
        });
        TablePreview {
            sheet: sheet.to_owned(),
            columns: self.columns.clone(),
            rows: rows.collect(),
            ..TablePreview::default()
        }
    }
}

/// The cells of a row that are not blank, trimmed.
fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
}

/// A cell as plain text, with `between` between its items if it is a list.
fn join_items(cell: String, between: &str) -> String {
    cell.strip_suffix(ITEM_SEPARATOR)
        .map(|list| list.replace(ITEM_SEPARATOR, between))
        .unwrap_or(cell)
}
