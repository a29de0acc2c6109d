//! Quotation marks in CSV that break its rules. One that opens a cell by mistake swallows the rows
//! after it.

use std::borrow::Cow;

use memchr::memchr;

use crate::read::table::shape;

/// Databases and scripts write `\"` in a quoted cell, where CSV has `""`.
pub(super) fn with_doubled_quotes(text: &str) -> Cow<'_, str> {
    let sample = &text[..text.floor_char_boundary(1 << 20)];
    let is_escape = |(at, _): (usize, &str)| {
        let start = sample[..at].rfind('"').map(|mark| &sample[..mark]);
        let opens_cell =
            start.is_some_and(|it| it.is_empty() || it.ends_with([',', ';', '\t', '\n']));
        opens_cell && sample[at + 2..].starts_with(char::is_alphanumeric)
    };
    if sample.match_indices("\\\"").any(is_escape) {
        text.replace("\\\"", "\"\"").into()
    } else {
        text.into()
    }
}

/// A quoted cell that does not end as it should.
pub(super) struct Flaw {
    /// Where its opening mark stands in the record.
    pub at: usize,
    pub is_closed: bool,
    /// Whether the lines after the mark are rows of their own.
    pub swallows_rows: bool,
}

/// `record` is the source of one record, and `width` the count of cells in the one before it.
pub(super) fn find_flaw(record: &str, separator: u8, width: usize) -> Option<Flaw> {
    let bytes = record.as_bytes();
    let mut at = 0;
    loop {
        if bytes.get(at) == Some(&b'"') {
            let end = closing_mark(bytes, at);
            let inside = &record[at..end.unwrap_or(record.len())];
            let mut lines = record[at..].lines().skip(1).filter(|line| !line.is_empty());
            let cells = |line: &str| line.split(char::from(separator)).count();
            let after = end.map(|end| record[end + 1..].trim_start_matches(' ').bytes().next());
            let ends_cell = after.is_some_and(|next| next.is_none_or(|it| it == separator));
            if end.is_none() || !ends_cell && inside.contains('\n') {
                let swallows_rows = lines.next().is_some_and(|line| cells(line) >= width);
                return Some(Flaw { at, is_closed: end.is_some(), swallows_rows });
            }
            // A second stray mark may close the first: then each line starts with an id like its own.
            let id =
                |line: &str| shape(line.split(char::from(separator)).next().unwrap_or_default());
            let is_row = |line: &str| cells(line) == width && id(line) == id(record);
            if at > 0 && inside.contains('\n') && lines.all(is_row) && id(record).contains(&'9') {
                return Some(Flaw { at, is_closed: true, swallows_rows: true });
            }
            at = end?;
        }
        at += memchr(separator, &bytes[at..])? + 1;
    }
}

/// Two marks in a row stand for one, and close nothing.
fn closing_mark(bytes: &[u8], opening: usize) -> Option<usize> {
    let mut from = opening + 1;
    loop {
        let mark = from + memchr(b'"', &bytes[from..])?;
        if bytes.get(mark + 1) != Some(&b'"') {
            return Some(mark);
        }
        from = mark + 2;
    }
}
