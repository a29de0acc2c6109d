//! How a text is cut into cells. The separator is the one that cuts the first rows most evenly.

use std::borrow::Cow;

use crate::read::table::is_known_name;

const SEPARATORS: [u8; 5] = *b"\t;,|^";
/// Never in text, so each line is one cell.
const NO_SEPARATOR: u8 = 0;
pub(super) const SAMPLE_ROWS: usize = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    pub separator: u8,
    /// Off for exports that write a quotation mark as it is, as Web of Science does.
    pub quoting: bool,
}

/// Whether text of no declared format is a table.
pub(in crate::read) fn looks_like_table(head: &str) -> bool {
    has_header_and_rows(head) || has_even_rows(head)
}

/// Whether many lines have the same number of cells, with no space before them as prose would have.
fn has_even_rows(head: &str) -> bool {
    const FEWEST: usize = 8;
    let first = head.lines().next().unwrap_or_default();
    SEPARATORS.into_iter().any(|separator| {
        let mut cells = first.split(char::from(separator)).skip(1);
        let fewest_cells = if separator == b'\t' { 2 } else { 3 };
        if cells.clone().count() + 1 < fewest_cells || cells.any(|cell| cell.starts_with(' ')) {
            return false;
        }
        // The head may end inside its last row.
        let rows = Dialect { separator, quoting: true }.sample(head);
        let whole = &rows[..rows.len().saturating_sub(1)];
        let is_row = |row: &csv::StringRecord| {
            row.len() == rows[0].len().max(2) && !row[0].is_empty() && !row[0].ends_with(':')
        };
        whole.len() >= FEWEST && whole.iter().all(is_row)
    })
}

/// Whether it starts with a header that has a familiar name, and goes on in rows of that width.
pub(super) fn has_header_and_rows(head: &str) -> bool {
    // Choosing a dialect is slow, and a folder may hold thousands of texts.
    let is_mark = |letter: char| u8::try_from(letter).is_ok_and(|it| SEPARATORS.contains(&it));
    let top = head.lines().filter(|line| !line.is_empty()).take(2);
    let mut cells = top.flat_map(|line| line.split(is_mark));
    if declared_separator(head).is_none()
        && !cells.any(|cell| is_known_name(cell.trim_matches('"')))
    {
        return false;
    }
    let mut rows = Dialect::of(head).sample(head);
    // A database's console draws a rule under the header.
    rows.retain(|row| row.as_slice().contains(char::is_alphanumeric));
    let [header, first, ..] = rows.as_slice() else { return false };
    let known = header.iter().filter(|name| is_known_name(name)).count();
    let is_even = first.len() >= header.len() || known > 4;
    let is_sentence = known < 2 && header.iter().any(|name| name.starts_with(' '));
    declared_separator(head).is_some() || header.len() > 1 && known > 0 && is_even && !is_sentence
}

/// Excel's first line `sep=;`.
pub(super) fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_once(['\n', '\r'])?;
    match line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator @ ..0x80, ..] => {
            Some((*separator, rest))
        }
        _ => None,
    }
}

impl Dialect {
    pub fn of(text: &str) -> Self {
        let sample = &text[..text.floor_char_boundary(1 << 16)];
        let quoted = SEPARATORS.map(|separator| Self { separator, quoting: true });
        let candidates = quoted.into_iter().chain([Self { separator: b'\t', quoting: false }]);
        let mut best = (Self { separator: NO_SEPARATOR, quoting: true }, 0.0);
        for dialect in candidates {
            let fit = dialect.fit(sample);
            if fit > best.1 {
                best = (dialect, fit);
            }
        }
        best.0
    }

    /// Zero if this cuts no table from the text; more for even rows and familiar column names.
    fn fit(self, text: &str) -> f64 {
        let rows = self.sample(text);
        let rows_of = |width: usize| rows.iter().filter(|row| row.len() == width).count();
        let widths = rows.iter().map(csv::StringRecord::len).filter(|&width| width > 1);
        let Some(width) = widths.max_by_key(|&width| (rows_of(width), width)) else { return 0.0 };
        let evenness = rows_of(width) as f64 / rows.len() as f64;
        let is_header = |row: &csv::StringRecord| row.len() > 1 && row.iter().any(is_known_name);
        if rows.iter().take(10).any(is_header) {
            // Signs of quotation marks that are text: a tab inside a cell, or `"Best" practice`.
            let is_text = |cell: &str| {
                cell.starts_with('"') && !cell.ends_with('"') && cell.matches('"').count() == 2
            };
            let leaning = match self.quoting {
                true => -f64::from(rows.iter().flatten().any(|cell| cell.contains('\t'))),
                false => f64::from(rows.iter().flatten().any(is_text)),
            };
            return 0.7 + evenness + leaning / 1000.0;
        }
        // In a single column of sentences, a space follows the commas and some lines have none.
        let mut later_cells = rows.iter().flat_map(|row| row.iter().skip(1));
        let is_punctuation =
            later_cells.all(|cell| cell.starts_with([' ', '0']) || cell.is_empty());
        if evenness < 0.5 || is_punctuation && evenness < 1.0 { 0.0 } else { evenness }
    }

    /// Where the first line has a space after each separator, takes those out, so that quotes work.
    pub fn without_padding(self, text: &str) -> Cow<'_, str> {
        let separator = char::from(self.separator);
        let first = text.lines().next().unwrap_or_default();
        if !first.contains(separator)
            || !first.split(separator).skip(1).all(|it| it.starts_with(' '))
            || first.contains('"')
        {
            return text.into();
        }
        let padded = format!("{separator} ");
        let pieces = text.split('"').enumerate().map(|(at, piece)| {
            if at % 2 == 0 { piece.replace(&padded, &padded[..1]) } else { piece.to_owned() }
        });
        pieces.collect::<Vec<_>>().join("\"").into()
    }

    pub fn sample(self, text: &str) -> Vec<csv::StringRecord> {
        self.reader(text).into_records().map_while(Result::ok).take(SAMPLE_ROWS).collect()
    }

    pub fn reader(self, text: &str) -> csv::Reader<&[u8]> {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .quoting(self.quoting)
            .from_reader(text.as_bytes())
    }
}
