//! Excel 2003's XML workbooks, which many systems still save as ".xls".

use topicary_core::CellKind;

use super::{
    spreadsheet::Sheet,
    xml::{self, Event},
};
use crate::read::{Format, ReadError, Reading, table::Table};

/// Excel has no more.
const MOST_COLUMNS: usize = 16_384;

pub(super) fn is_workbook(source: &str) -> bool {
    let head = &source[..source.floor_char_boundary(Format::HEAD_BYTES)];
    head.contains("urn:schemas-microsoft-com:office:spreadsheet") && !head.contains("<html")
}

/// Each sheet's name and rows.
pub(super) fn read(source: &str, reading: &mut Reading) -> Result<Vec<Sheet>, ReadError> {
    let mut sheets: Vec<(String, Table)> = Vec::new();
    let (mut cells, mut kinds) = (Vec::<String>::new(), Vec::new());
    let (mut rows, mut merged) = (0, 0);
    // The depth, and that of the open row and the open value.
    let (mut depth, mut row_at, mut data_at) = (0, None, None);
    let mut outcome = Ok(());
    let walked = xml::walk(source, |event| match event {
        Event::Open(element) => {
            depth += 1;
            let number = |name| element.attribute(name).parse::<u32>().unwrap_or(0);
            match (element.name(), sheets.last_mut()) {
                ("Worksheet", _) => {
                    sheets.push((element.attribute("Name"), Table::default()));
                    rows = 0;
                }
                ("Row", Some((_, table))) => {
                    let blank = number("Index").saturating_sub(1).saturating_sub(rows);
                    table.pass_blank_rows(blank);
                    (rows, row_at, merged) =
                        (rows.saturating_add(blank).saturating_add(1), Some(depth), 0);
                }
                ("Cell", Some((_, table))) => {
                    let width =
                        (cells.len() + merged + 1).max(number("Index") as usize).min(MOST_COLUMNS);
                    cells.resize(width, String::new());
                    kinds.resize(width, CellKind::Text);
                    table.merge_down(width - 1, number("MergeDown"));
                    merged = (number("MergeAcross") as usize).min(MOST_COLUMNS);
                }
                // A comment's text lies one deeper.
                ("Data", _) if row_at.map(|at| at + 2) == Some(depth) => {
                    data_at = Some(depth);
                    let kind = match &*element.attribute("Type") {
                        "Number" => CellKind::Number,
                        "Boolean" => CellKind::Truth,
                        "DateTime" => CellKind::Date,
                        _ => CellKind::Text,
                    };
                    kinds.last_mut().into_iter().for_each(|last| *last = kind);
                }
                _ => {}
            }
        }
        Event::Text(text) => {
            if let Some((cell, kind)) =
                cells.last_mut().zip(kinds.last()).filter(|_| data_at.is_some())
            {
                match kind {
                    CellKind::Truth => *cell = (text == "1").to_string(),
                    CellKind::Date => {
                        *cell = text
                            .trim_end_matches(".000")
                            .trim_end_matches("T00:00:00")
                            .replace('T', " ");
                    }
                    _ => cell.push_str(text),
                }
            }
        }
        Event::Close => {
            data_at.take_if(|at| *at == depth);
            if let Some((_, (_, table))) = row_at.take_if(|at| *at == depth).zip(sheets.last_mut())
                && outcome.is_ok()
            {
                outcome = table.push_typed(std::mem::take(&mut cells), std::mem::take(&mut kinds));
            }
            depth -= 1;
        }
    });
    if walked.is_err() || depth > 0 {
        reading.lose_end();
    }
    outcome.map(|()| sheets.into_iter().map(|(name, table)| (name, Ok(table))).collect())
}
