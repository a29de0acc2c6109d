//! JSON and JSON Lines as a table: a row for each record, a column for each key.
//!
//! Records go straight into rows with no tree in between, since these are the largest inputs.

use std::borrow::Cow;
use std::fmt;

use rustc_hash::FxHashMap;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    Format, ReadError, ReadOptions, Reading,
    json_wrappers::records_in,
    table::{ITEM_SEPARATOR, Table},
};

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let mut records = Records::default();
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
    if is_lines {
        records.add_lines(text, reading)?;
    } else {
        records.add_values(text, reading)?;
    }
    records.table.add_to(reading, "", options)
}

#[derive(Default)]
struct Records {
    table: Table,
    columns: FxHashMap<String, usize>,
    by_lower_case: FxHashMap<String, usize>,
    /// The record being read.
    row: Vec<String>,
    /// The keys that lead to the value being read, with dots between them.
    key: String,
}

impl Records {
    fn add_lines(&mut self, text: &str, reading: &mut Reading) -> Result<(), ReadError> {
        let mut broken = Vec::new();
        let mut cause = None;
        let (ends, mut start) =
            (memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]), 0);
        let lines = ends.map(|end| &text[std::mem::replace(&mut start, end + 1)..end]);
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
            if let Err(error) = self.add(line.trim_end().trim_end_matches(','))? {
                broken.push(number);
                cause.get_or_insert_with(|| describe(&error).replace("line 1 ", ""));
            }
        }
        let Some(cause) = cause else { return Ok(()) };
        if self.table.rows.is_empty() {
            return Err(ReadError::damaged(Format::Json, cause));
        }
        reading.lose_numbered("line", &broken, &format!("not valid JSON ({cause})"));
        Ok(())
    }

    /// One value or several in a row, each a record or a list of them.
    fn add_values(&mut self, text: &str, reading: &mut Reading) -> Result<(), ReadError> {
        let damaged = |error| ReadError::damaged(Format::Json, describe(&error));
        for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
            match value {
                Ok(value) => {
                    for record in records_in(value, 0).unwrap_or_else(|| vec![value]) {
                        self.add(record.get())?.map_err(damaged)?;
                    }
                }
                Err(error) if self.table.rows.is_empty() => return Err(damaged(error)),
                Err(error) => reading.lose(format!("Skipped the rest: {}.", describe(&error))),
            }
        }
        Ok(())
    }

    /// The inner error is the record's own; the outer one ends the file.
    fn add(&mut self, record: &str) -> Result<serde_json::Result<()>, ReadError> {
        self.row = Vec::with_capacity(self.table.columns.len().min(16));
        self.key.clear();
        let mut deserializer = serde_json::Deserializer::from_str(record);
        let outcome = Value { records: self, separator: None }
            .deserialize(&mut deserializer)
            .and_then(|()| deserializer.end());
        if outcome.is_ok() {
            self.table.push(std::mem::take(&mut self.row))?;
        }
        Ok(outcome)
    }

    /// The current key's cell. A bare string is a record with only a text.
    fn cell(&mut self) -> &mut String {
        let name = if self.key.is_empty() { "text" } else { &self.key };
        let column = self.columns.get(name).copied().unwrap_or_else(|| {
            // "Text" in one record is "text" in another, unless one record has both.
            let names = &mut self.table.columns;
            let is_free = |&at: &usize| self.row.get(at).is_none_or(String::is_empty);
            let same = self.by_lower_case.get(&name.to_lowercase()).copied().filter(is_free);
            let column = same.unwrap_or(names.len());
            names.extend(same.is_none().then(|| name.to_owned()));
            self.by_lower_case.insert(name.to_lowercase(), column);
            self.columns.insert(name.to_owned(), column);
            column
        });
        if self.row.len() <= column {
            self.row.resize(column + 1, String::new());
        }
        &mut self.row[column]
    }
}

fn describe(error: &serde_json::Error) -> String {
    error.to_string().replace("recursion limit exceeded", "it nests deeper than the limit of 128")
}

#[derive(serde::Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

/// Writes any value into the row. Objects give columns such as `user.name`; lists stay in one cell.
struct Value<'a> {
    records: &'a mut Records,
    /// Inside a list: what goes before the next scalar.
    separator: Option<&'static str>,
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        let cell = self.records.cell();
        match self.separator {
            Some(separator) if !cell.is_empty() && !value.is_empty() => {
                cell.extend([if cell.ends_with(ITEM_SEPARATOR) { "" } else { separator }, value]);
            }
            Some(_) => cell.push_str(value),
            None => *cell = value.to_owned(),
        }
        Ok(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.visit_str("")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let records = self.records;
        while items.next_element_seed(Value { records, separator: Some(", ") })?.is_some() {
            let cell = records.cell();
            if !cell.is_empty() && !cell.ends_with(ITEM_SEPARATOR) {
                cell.push(ITEM_SEPARATOR);
            }
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let Self { records, separator } = self;
        let outer = records.key.len();
        while let Some(Key(key)) = members.next_key()? {
            if separator.is_none() {
                records.key.extend([if outer == 0 { "" } else { "." }, &key]);
            }
            members.next_value_seed(Value { records, separator })?;
            records.key.truncate(outer);
        }
        Ok(())
    }
}
