//! The tables inside a file of prose. A file that is little but one table of records is read as
//! that table.

use std::mem::take;

use super::{Format, ReadError, ReadOptions, Reading, table::Table, words::letters};

/// Word has no more columns.
const WIDEST_CELL: usize = 63;
const FEWEST_RECORDS: usize = 3;
/// In rows. A longer one may be a list of names and what each said.
const LONGEST_FORM: usize = 15;

pub(super) type Rows = Vec<Vec<String>>;

/// Takes each table's text a second time, cell by cell.
#[derive(Debug, Default)]
pub(super) struct Grid {
    /// Those that have ended.
    pub tables: Vec<Rows>,
    rows: Rows,
    row: Vec<String>,
    cell: String,
    /// How many columns the open cell covers, if its file says so.
    pub span: usize,
}

impl Grid {
    /// Adds a paragraph to the open cell.
    pub fn write(&mut self, paragraph: &str) {
        let paragraph = paragraph.trim();
        let gap = if self.cell.is_empty() || paragraph.is_empty() { "" } else { "\n\n" };
        self.cell.extend([gap, paragraph]);
    }

    pub fn end_cell(&mut self) {
        let width = self.row.len() + take(&mut self.span).clamp(1, WIDEST_CELL);
        self.row.push(take(&mut self.cell));
        self.row.resize(width, String::new());
    }

    pub fn end_row(&mut self) {
        self.rows.push(take(&mut self.row));
    }

    pub fn end_table(&mut self) {
        self.tables.extend(Some(take(&mut self.rows)).filter(|rows| !rows.is_empty()));
    }

    /// Adds a document for each row, if a table of records is nearly all of the file's `text`.
    pub fn add_records(
        self,
        text: &str,
        options: &ReadOptions,
        reading: &mut Reading,
    ) -> Result<bool, ReadError> {
        let rows = self.main_table();
        let Some(fullest) = rows.iter().map(|row| row_size(row)).max() else { return Ok(false) };
        let (inside, all) = (size(&rows), solid_bytes(text));
        // A table that lays out a page has its content in one row.
        if inside * 2 <= all || fullest * 3 > inside * 2 {
            return Ok(false);
        }
        let (mut table, mut as_table) = (Table::default(), reading.clone());
        rows.into_iter().try_for_each(|row| table.push(row))?;
        let wanted = options.columns_of(&reading.path, "");
        table.find_header(wanted, &mut as_table)?;
        let is_corrected = wanted.header.is_some() || wanted.names_rows();
        if !is_corrected && (table.rows.len() < FEWEST_RECORDS || !table.has_sentences()) {
            return Ok(false);
        }
        let is_form = !is_corrected && table.is_form();
        if is_form || inside * 5 <= all * 4 {
            if !is_form || table.rows.len() > LONGEST_FORM {
                reading.doubt(format!(
                    "It was read as one document, but most of it is a table of {} rows. If each is \
                     a record, save the table by itself.",
                    table.rows.len()
                ));
            }
            return Ok(false);
        }
        let own = reading.format.filter(|own| Format::choices().any(|it| it == *own));
        let note = format!(
            "Read its table as records, and left out any text around it. To read it as one \
             document, choose the format “{}”.",
            own.unwrap_or(Format::Text)
        );
        *reading = Reading { format: Some(Format::Spreadsheet), ..as_table };
        reading.note(note, inside * 20 < all * 19);
        table.add_to(reading, "", options).map(|()| true)
    }

    /// The table with the most text. Those that open alike are one, cut by pages or headings.
    fn main_table(self) -> Rows {
        let opening = |rows: &Rows| letters(&rows[0].concat());
        let label = |rows: &Rows| rows[0].first().map(|cell| letters(cell));
        let Some(largest) = self.tables.iter().max_by_key(|rows| size(rows)) else {
            return Rows::new();
        };
        let (header, first_label, width) = (opening(largest), label(largest), largest[0].len());
        // Each record may have a table of its own, with a label and a value in each row.
        let is_part = |rows: &Rows| {
            opening(rows) == header
                || width == 2 && rows[0].len() == 2 && label(rows) == first_label
        };
        self.tables.into_iter().filter(is_part).flatten().collect()
    }
}

fn size(rows: &Rows) -> usize {
    rows.iter().map(|row| row_size(row)).sum()
}

fn row_size(row: &[String]) -> usize {
    row.iter().map(|cell| solid_bytes(cell)).sum()
}

fn solid_bytes(text: &str) -> usize {
    text.bytes().filter(|byte| !byte.is_ascii_whitespace()).count()
}
