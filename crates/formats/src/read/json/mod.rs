//! JSON and JSON Lines as a table: a row for each record, a column for each key.
//!
//! Records go straight into rows with no tree in between, since these are the largest inputs.

mod chat_export;
mod pages;
mod repair;
mod shapes;
mod value;

use serde_json::value::RawValue;

use super::{
    Format, ReadError, ReadOptions, Reading,
    reading::listed,
    table::{Records, Table},
};
use repair::{whole_records, without_nan};
use shapes::{Group, Shape};
use value::Flattener;
pub(super) use value::rich_text;

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let text = text.trim_end_matches(['\x1A', '\0']).trim_end();
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_record = |line: &str| line.starts_with('{') && line.ends_with('}');
    let is_lines = !text.trim_start().starts_with('[')
        && lines.clone().nth(1).is_some()
        && lines.by_ref().take(5).any(is_record)
        && text
            .lines()
            .take(50)
            .all(|line| !matches!(line.trim_end(), "{" | "}") && !line.ends_with('['));
    let mut parser = Parser::default();
    if is_lines {
        parser.add_lines(text, reading)?;
    } else {
        parser.add_values(&without_nan(text), reading)?;
    }
    let mut table = parser.flattener.records.table;
    if table.rows.is_empty() {
        return parser.grid.add_with_header(reading, "", options);
    }
    if options.columns_of(&reading.path, "").text.is_none() {
        chat_export::keep_messages(&mut table, reading)?;
    }
    table.add_to(reading, "", options)
}

#[derive(Default)]
struct Parser {
    flattener: Flattener,
    /// Rows that are lists, with no names for their cells.
    grid: Table,
}

impl Parser {
    fn records(&mut self) -> &mut Records {
        &mut self.flattener.records
    }

    fn add_lines(&mut self, text: &str, reading: &mut Reading) -> Result<(), ReadError> {
        let mut broken = Vec::new();
        let (mut cause, mut has_pages) = (None, true);
        // One line amid comments may hold a whole collection.
        let is_alone =
            text.lines().filter(|line| line.trim_start().starts_with('{')).nth(1).is_none();
        let (ends, mut start) =
            (memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]), 0);
        let lines = ends.map(|end| &text[std::mem::replace(&mut start, end + 1)..end]);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            let line = line.trim_end().trim_end_matches(',');
            if is_alone && let Ok(value) = serde_json::from_str(line) {
                self.add_shape(Shape::of(value, &mut Vec::new()))?;
                continue;
            }
            let records = has_pages.then(|| pages::page(line)).flatten();
            // Asking takes a second parse, so a first record that is no page ends it.
            has_pages &= records.is_some()
                || !line.starts_with('{')
                || !self.records().table.rows.is_empty();
            if let Some(records) = records {
                self.add_shape(Shape::records(records))?;
                continue;
            }
            match self
                .flattener
                .add("", line)
                .or_else(|_| self.flattener.add("", &without_nan(line)))
            {
                Ok(()) => self.records().end_record()?,
                Err(error) => {
                    broken.push(number);
                    cause.get_or_insert_with(|| describe(&error).replace("line 1 ", ""));
                }
            }
        }
        let Some(cause) = cause else { return Ok(()) };
        if self.records().table.rows.is_empty() {
            return Err(ReadError::damaged(Format::Json, cause));
        }
        reading.lose_numbered("line", &broken, &format!("not valid JSON ({cause})"));
        Ok(())
    }

    /// One value or several in a row, each a record or a collection of them.
    fn add_values(&mut self, text: &str, reading: &mut Reading) -> Result<(), ReadError> {
        let mut beside = Vec::new();
        for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
            match value {
                Ok(value) => {
                    let is_alone = value.get().len() == text.trim().len();
                    let row = if is_alone { None } else { Shape::of_row(value) };
                    self.add_shape(row.unwrap_or_else(|| Shape::of(value, &mut beside)))?;
                }
                Err(error) if self.records().table.rows.is_empty() && self.grid.rows.is_empty() => {
                    let whole = error.is_eof().then(|| whole_records(text)).flatten();
                    let value = whole.as_deref().and_then(|it| serde_json::from_str(it).ok());
                    self.add_shape(Shape::of(value.ok_or_else(|| damaged(error))?, &mut beside))?;
                    reading.lose_end();
                }
                Err(error) => reading.lose(format!("Skipped the rest: {}.", describe(&error))),
            }
        }
        if !beside.is_empty() {
            beside.sort();
            beside.dedup();
            let names = listed(beside.iter().map(|name| format!("“{name}”")));
            reading.doubt(format!(
                "Read its main list, and left out {names}. To read another, save it by itself."
            ));
        }
        Ok(())
    }

    fn add_shape(&mut self, shape: Shape) -> Result<(), ReadError> {
        match shape {
            Shape::Groups(groups) => groups.iter().try_for_each(|group| self.add_group(group)),
            Shape::Rows(names, rows) if names.is_empty() => rows.iter().try_for_each(|row| {
                self.grid.push(row.iter().copied().map(shapes::spell).collect())
            }),
            Shape::Rows(names, rows) => rows
                .into_iter()
                .try_for_each(|row| self.add_row(names.iter().map(String::as_str).zip(row))),
        }
    }

    fn add_group(&mut self, Group { shared, records }: &Group) -> Result<(), ReadError> {
        records.iter().try_for_each(|&record| {
            shared.iter().for_each(|(name, value)| self.records().set(name, value));
            self.add_row([("", record)])
        })
    }

    fn add_row<'a>(
        &mut self,
        cells: impl IntoIterator<Item = (&'a str, &'a RawValue)>,
    ) -> Result<(), ReadError> {
        for (name, value) in cells {
            self.flattener.add(name, value.get()).map_err(damaged)?;
        }
        self.records().end_record()
    }
}

fn damaged(error: serde_json::Error) -> ReadError {
    ReadError::damaged(Format::Json, describe(&error))
}

fn describe(error: &serde_json::Error) -> String {
    error.to_string().replace("recursion limit exceeded", "it nests deeper than the limit of 128")
}
