//! Workbooks. Each visible sheet is a table with its own choice of columns.

use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible};

use super::{archive, html_table, package::check_unlocked};
use crate::read::{
    Format, ReadError, ReadOptions, Reading,
    decode::{decode, unix_lines},
    fields::add_field,
    limits,
    table::Table,
};

pub(super) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    check_unlocked(bytes)?;
    if bytes.starts_with(b"PK") {
        let mut package = archive::open(bytes, Format::Spreadsheet)?;
        if archive::unpacked_size(&mut package) > limits::MARKUP_BYTES {
            return Err(ReadError::UnpacksTooLarge(limits::MARKUP_BYTES));
        }
    } else if let Some(source) = decode(bytes).ok().filter(|it| it.trim_start().starts_with('<')) {
        return html_table::read(&source)?.add_with_header(reading, "", options);
    }
    let sheets = sheets(bytes, options, reading)?;
    let has_data = sheets.iter().any(|(_, table)| table.as_ref().is_ok_and(|it| !it.is_note()));
    let (mut failures, mut sheet_of_each) = (Vec::new(), Vec::new());
    for (name, table) in sheets {
        if has_data && table.as_ref().is_ok_and(Table::is_note) {
            reading.notes.push(format!("Left out the sheet “{name}”: a few lines with no header."));
        } else if let Err(error) = table.and_then(|table| table.add_to(reading, &name, options)) {
            failures.push((name, error));
        } else {
            sheet_of_each.resize(reading.documents.len(), name);
        }
    }
    if reading.documents.is_empty() && !failures.is_empty() {
        return Err(failures.remove(0).1);
    }
    if sheet_of_each.first() != sheet_of_each.last() {
        for (document, sheet) in reading.documents.iter_mut().zip(sheet_of_each) {
            add_field(document, "sheet", [sheet]);
        }
    }
    for (sheet, error) in failures {
        reading.lose(format!("Skipped the sheet “{sheet}”. {error}"));
    }
    Ok(())
}

/// A sheet's name, and its table or why it has none.
type Sheet = (String, Result<Table, ReadError>);

/// The visible sheets that have rows.
fn sheets(
    bytes: &[u8],
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<Vec<Sheet>, ReadError> {
    let damaged = |error| ReadError::damaged(Format::Spreadsheet, error);
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible {
            reading.notes.push(format!("Left out the hidden sheet “{}”.", sheet.name));
        } else if sheet.typ == SheetType::WorkSheet {
            let table = workbook.worksheet_range(&sheet.name).map_err(damaged).and_then(|range| {
                let mut table = Table::default();
                for row in range.into_rows() {
                    table.push(row.into_iter().map(spell).collect())?;
                }
                table.find_header(options.columns_of(&reading.path, &sheet.name).header, reading);
                Ok(table)
            });
            sheets.push((sheet.name, table));
        }
    }
    sheets.retain(|(_, table)| !table.as_ref().is_ok_and(|table| table.rows.is_empty()));
    Ok(sheets)
}

fn spell(cell: Data) -> String {
    match cell {
        Data::String(text) => unix_lines(&text).into_owned(),
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let date = format!("{year}-{month:02}-{day:02}");
            let time = format!("{hour:02}:{minute:02}:{second:02}");
            match moment.as_f64() {
                ..1.0 => time,
                _ if time == "00:00:00" => date,
                _ => format!("{date} {time}"),
            }
        }
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}
