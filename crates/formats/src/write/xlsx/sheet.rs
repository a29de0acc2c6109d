use std::io::{self, Write};

use topicary_core::CellKind;

use super::cell::{HEADER_STYLE, Value, text};
use crate::write::tables::Table;

/// Excel's limits.
const MOST_ROWS: usize = 1_048_576;
const MOST_COLUMNS: usize = 16_384;
/// In characters.
const WIDTHS: (usize, usize) = (8, 50);

pub(super) struct Sheet<'a> {
    table: &'a dyn Table,
    columns: Vec<Column>,
    rows: usize,
}

struct Column {
    letters: String,
    width: usize,
    /// One cell such as `007` or `n/a` keeps its whole column text, where the file had no types.
    is_text: bool,
}

impl<'a> Sheet<'a> {
    pub fn measure(table: &'a dyn Table) -> io::Result<Self> {
        let column = |(at, name): (usize, &std::borrow::Cow<str>)| Column {
            letters: letters(at),
            width: name.len() + 2,
            is_text: false,
        };
        let mut columns: Vec<_> = table.header().iter().enumerate().map(column).collect();
        let mut rows = 1;
        for row in table.rows() {
            rows += 1;
            for (column, cell) in columns.iter_mut().zip(&row).filter(|(_, cell)| !cell.is_empty())
            {
                column.width = column.width.max(cell.len());
                column.is_text = column.is_text || Value::of(cell).is_none();
            }
        }
        if rows > MOST_ROWS || columns.len() > MOST_COLUMNS {
            return Err(io::Error::other(format!(
                "A sheet holds {MOST_ROWS} rows and {MOST_COLUMNS} columns, but this table has \
                 {rows} and {}. Export the rows as CSV.",
                columns.len()
            )));
        }
        Ok(Self { table, columns, rows })
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let last = self.columns.last().map_or("A", |column| &column.letters);
        let range = format!("A1:{last}{}", self.rows);
        write!(
            out,
            "<worksheet xmlns=\"http://schemas.openxmlformats.org/spreadsheetml/2006/main\">\
             <dimension ref=\"{range}\"/><sheetViews><sheetView workbookViewId=\"0\">\
             <pane ySplit=\"1\" topLeftCell=\"A2\" activePane=\"bottomLeft\" state=\"frozen\"/>\
             </sheetView></sheetViews><cols>"
        )?;
        for (column, number) in self.columns.iter().zip(1..) {
            let width = column.width.clamp(WIDTHS.0, WIDTHS.1) + 2;
            write!(out, r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#)?;
        }
        write!(out, "</cols><sheetData>")?;
        let rows = self.table.rows().zip(self.table.kinds());
        for ((row, kinds), number) in
            [(self.table.header(), Vec::new())].into_iter().chain(rows).zip(1..)
        {
            write!(out, r#"<row r="{number}">"#)?;
            for (at, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
                let (column, kind) = (&self.columns[at], kinds.get(at).copied().flatten());
                write!(out, r#"<c r="{}{number}" "#, column.letters)?;
                let value = match kind {
                    Some(kind) => Value::of_kind(cell, kind),
                    None => (number > 1 && !column.is_text).then(|| Value::of(cell)).flatten(),
                };
                match value {
                    _ if kind == Some(CellKind::Truth) => {
                        write!(out, r#"t="b"><v>{}</v></c>"#, u8::from(cell == "true"))
                    }
                    Some(Value { number, style }) => {
                        write!(out, r#"s="{style}"><v>{number}</v></c>"#)
                    }
                    // An inline string is never a formula, whatever it starts with.
                    None => write!(
                        out,
                        r#"s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>"#,
                        if number == 1 { HEADER_STYLE } else { 0 },
                        text(cell)
                    ),
                }?;
            }
            write!(out, "</row>")?;
        }
        write!(out, r#"</sheetData><autoFilter ref="{range}"/></worksheet>"#)
    }
}

/// `A` for 0, `AA` for 26.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.into() } else { format!("{}{last}", letters(column / 26 - 1)) }
}
