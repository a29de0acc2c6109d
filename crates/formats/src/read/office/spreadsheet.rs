//! Workbooks. Each visible sheet is a table with its own choice of columns.

use std::io::Cursor;

use calamine::{Data, Dimensions, Range, Reader, SheetType, SheetVisible, Sheets};
use topicary_core::CellKind;

use super::{archive, html_table, package::check_unlocked, xml_workbook};
use crate::read::{
    Format, ReadError, ReadOptions, Reading, TablePreview,
    decode::decode_noting,
    fields::add_field,
    limits,
    lines::unix_lines,
    table::{Merged, Table},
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
    } else if let Some(source) =
        decode_noting(bytes, reading).ok().filter(|it| it.trim_start().starts_with('<'))
    {
        if xml_workbook::is_workbook(&source) {
            return add_sheets(xml_workbook::read(&source, reading)?, options, reading);
        }
        return html_table::read(&source, reading)?.add_with_header(reading, "", options);
    }
    add_sheets(sheets(bytes, reading)?, options, reading)
}

/// A sheet's name, and its rows or why it has none.
pub(super) type Sheet = (String, Result<Table, ReadError>);

pub(super) fn add_sheets(
    mut sheets: Vec<Sheet>,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    sheets.retain_mut(|(name, table)| {
        let wanted = options.columns_of(&reading.path, name);
        if let Ok(Err(error)) = table.as_mut().map(|table| table.find_header(wanted, reading)) {
            *table = Err(error);
        }
        !table.as_ref().is_ok_and(|table| table.is_blank(wanted))
    });
    let has_data = sheets.iter().any(|(_, table)| table.as_ref().is_ok_and(|it| !it.is_note()));
    let has_prose = sheets.len() > 1
        && sheets
            .iter_mut()
            .any(|(_, table)| table.as_mut().is_ok_and(|it| !it.is_note() && it.may_have_prose()));
    let (mut failures, mut sheet_of_each) = (Vec::new(), Vec::new());
    for (name, mut table) in sheets {
        let is_guessed = options.columns_of(&reading.path, &name).text.is_none();
        let is_chosen = options.tables.contains_key(&TablePreview::key(&reading.path, &name));
        if let Ok(table) = &mut table
            && (has_data && table.is_note() && !is_chosen
                || has_prose && is_guessed && !table.may_have_prose())
        {
            reading.tables.push(table.preview_unread(&name));
            reading.notes.push(format!(
                "Left out the sheet “{name}”, which has only a few lines or no sentences. To read \
                 it, choose its text column."
            ));
        } else if let Err(error) = table.and_then(|table| table.add_to(reading, &name, options)) {
            failures.push((name, error));
        } else {
            sheet_of_each.resize(reading.documents.len(), name);
        }
    }
    doubt_unlike_sheets(options, reading);
    if reading.documents.is_empty() && !failures.is_empty() {
        return Err(failures.remove(0).1);
    }
    if sheet_of_each.first() != sheet_of_each.last() {
        for (document, sheet) in reading.documents.iter_mut().zip(sheet_of_each) {
            add_field(document, "sheet", [&sheet]);
            document.row.iter_mut().for_each(|row| row.sheet.clone_from(&sheet));
        }
    }
    for (sheet, error) in failures {
        reading.lose(format!("Skipped the sheet “{sheet}”. {error}"));
    }
    Ok(())
}

/// Beside its data, a workbook often has a codebook or a summary.
fn doubt_unlike_sheets(options: &ReadOptions, reading: &mut Reading) {
    let is_guessed = |sheet: &str| options.columns_of(&reading.path, sheet).text.is_none();
    let mut read = reading.tables.iter().filter(|table| {
        is_guessed(&table.sheet) && table.chosen.text.as_ref().is_some_and(|text| !text.is_empty())
    });
    let Some(first) = read.next() else { return };
    if let Some(other) = read.find(|table| table.chosen.text != first.chosen.text) {
        reading.doubt(format!(
            "Read the sheets “{}” and “{}”, whose text is in different columns. If only one has \
             your documents, choose the text column.",
            first.sheet, other.sheet
        ));
    }
}

/// The visible sheets.
fn sheets(bytes: &[u8], reading: &mut Reading) -> Result<Vec<Sheet>, ReadError> {
    let damaged = |error| ReadError::damaged(Format::Spreadsheet, error);
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible {
            reading.notes.push(format!("Left out the hidden sheet “{}”.", sheet.name));
        } else if sheet.typ == SheetType::WorkSheet {
            let table = workbook.worksheet_range(&sheet.name).map_err(damaged).and_then(|range| {
                let mut table = Table::default();
                table.merged = merged_down(&mut workbook, &sheet.name, &range);
                table.pass_blank_rows(range.start().map_or(0, |(row, _)| row));
                for row in range.into_rows() {
                    let (cells, kinds) = row.into_iter().map(spell).unzip();
                    table.push_typed(cells, kinds)?;
                }
                Ok(table)
            });
            sheets.push((sheet.name, table));
        }
    }
    Ok(sheets)
}

fn merged_down(
    workbook: &mut Sheets<Cursor<&[u8]>>,
    sheet: &str,
    range: &Range<Data>,
) -> Vec<Merged> {
    // Asking takes a second pass over the sheet, which a table with no gaps is spared.
    let is_blank = |cell: &Data| *cell == Data::Empty || *cell == "";
    let has_gap = || {
        let is_gap = |(above, below)| !is_blank(above) && is_blank(below);
        range.rows().zip(range.rows().skip(1)).any(|(above, row)| above.iter().zip(row).any(is_gap))
    };
    let areas = match workbook {
        Sheets::Xlsx(workbook) if has_gap() => workbook.merge_cells_by_sheet_name(sheet).ok(),
        Sheets::Xls(workbook) => workbook.merge_cells_by_sheet_name(sheet).ok(),
        _ => None,
    };
    let merged = |Dimensions { start, end }| {
        let column = start.1.checked_sub(range.start()?.1)? as usize;
        let [top, bottom] = [start.0, end.0].map(|row| row.saturating_add(1));
        (bottom > top).then_some(Merged { column, top, bottom })
    };
    areas.into_iter().flatten().filter_map(merged).collect()
}

fn spell(cell: Data) -> (String, CellKind) {
    let clock = |seconds: u64| {
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    match cell {
        Data::String(text) => (unix_lines(&text).into_owned(), CellKind::Text),
        Data::DateTime(moment) if moment.as_f64() < 0.0 => {
            (moment.as_f64().to_string(), CellKind::Number)
        }
        Data::DateTime(moment) if moment.is_duration() || moment.as_f64() < 1.0 => {
            (clock((moment.as_f64() * 86_400.0).round() as u64), CellKind::Time)
        }
        Data::DateTime(moment) => {
            let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
            let spelled = format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}");
            (spelled.trim_end_matches(" 00:00:00").to_owned(), CellKind::Date)
        }
        Data::DateTimeIso(spelled) => (spelled, CellKind::Date),
        // "PT13H05M09S".
        Data::DurationIso(spelled) => {
            let parts = spelled.trim_matches(['P', 'T', 'S']).split(['H', 'M']);
            (parts.collect::<Vec<_>>().join(":"), CellKind::Time)
        }
        Data::Int(_) | Data::Float(_) => (cell.to_string(), CellKind::Number),
        Data::Bool(truth) => (truth.to_string(), CellKind::Truth),
        Data::Error(_) | Data::Empty => (String::new(), CellKind::Text),
    }
}
