//! CSV and its relatives. The separator is the one that cuts the first rows most evenly.

use std::borrow::Cow;

use super::{
    Format, ReadError, ReadOptions, Reading,
    decode::{decode, unix_lines},
    quotes::{find_flaw, with_doubled_quotes},
    reading::numbered,
    table::{Table, is_known_name},
};

const SEPARATORS: [u8; 5] = *b"\t;,|^";
/// Never in text, so each line is one cell.
const NO_SEPARATOR: u8 = 0;
const SAMPLE_ROWS: usize = 100;

#[derive(Clone, Copy, Default)]
struct Dialect {
    separator: u8,
    /// Off for exports that write a quotation mark as it is, as Web of Science does.
    quoting: bool,
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let mut parsed = table(text, reading)?;
    if let Some(inner) = inside_one_column(&parsed) {
        parsed = table(&inner, reading)?;
    }
    parsed.add_with_header(reading, "", options)
}

/// A spreadsheet that expects another separator puts each line of a table into one cell, and saves
/// it so. A line is cut only where its text has the expected separator.
fn inside_one_column(table: &Table) -> Option<String> {
    let separator = table.separator?.to_string();
    let lines = |count: usize| -> String {
        table.rows.iter().take(count).map(|row| row.join(&separator) + "\n").collect()
    };
    let top = &table.rows[..table.rows.len().min(SAMPLE_ROWS)];
    let is_one_column =
        top.first()?.len() == 1 && top.iter().filter(|row| row.len() == 1).count() * 2 > top.len();
    (is_one_column && has_header_and_rows(&lines(SAMPLE_ROWS))).then(|| lines(usize::MAX))
}

/// The rows of a CSV or TSV file in any encoding, without blank rows or empty cells at a row's end.
pub fn read_rows(bytes: &[u8]) -> Result<Vec<Vec<String>>, ReadError> {
    let rows = table(&decode(bytes)?, &mut Reading::default())?.rows;
    Ok(rows.into_iter().map(|row| row.cells).collect())
}

fn table(text: &str, reading: &mut Reading) -> Result<Table, ReadError> {
    let text = text.trim_end_matches(['\x1A', '\0']);
    let text = inside_fence(text).unwrap_or(text);
    let text = &*with_doubled_quotes(text);
    let (dialect, body) = match declared_separator(text) {
        Some((separator, body)) => (Dialect { separator, quoting: true }, body),
        None => (Dialect::of(text), text),
    };
    let body = dialect.without_padding(body);
    // Lines are counted by their line feeds.
    let body = if body.contains('\n') { body } else { unix_lines(&body).into_owned().into() };
    let mut parser = Parser { dialect, line: 1, ..Parser::default() };
    parser.table.separator = Some(dialect.separator.into());
    let mut rest = &*body;
    while !rest.is_empty() {
        rest = parser.read_on(rest, reading)?;
    }
    if !parser.strays.is_empty() {
        let lines = numbered("line", &parser.strays);
        reading.notes.push(format!("Took a stray quotation mark on {lines} for text."));
    }
    Ok(parser.table)
}

#[derive(Default)]
struct Parser {
    dialect: Dialect,
    table: Table,
    /// Where the text that is read next starts.
    line: usize,
    /// How many cells the last record had, and whether the one before it had as many.
    width: usize,
    is_even: bool,
    /// The lines on which a quotation mark opened no cell.
    strays: Vec<usize>,
}

impl Parser {
    /// Reads to the end, or past the first row with a stray quotation mark. Returns what is left.
    fn read_on<'a>(&mut self, text: &'a str, reading: &mut Reading) -> Result<&'a str, ReadError> {
        let Dialect { separator, quoting } = self.dialect;
        let mut reader = self.dialect.reader(text);
        let (mut record, mut end) = (csv::StringRecord::new(), 0);
        while reader.read_record(&mut record).map_err(|it| ReadError::damaged(Format::Csv, it))? {
            let from = std::mem::replace(&mut end, reader.position().byte() as usize);
            let source = text.get(from..end).unwrap_or_default().trim_start_matches(['\r', '\n']);
            let start = end - source.len();
            let blank = text[from..start].matches('\n').count() as u32;
            self.table.pass_blank_rows(blank.saturating_sub(text[..from].ends_with('\r').into()));

            let row = source.trim_end_matches(['\r', '\n']);
            if let Some(flaw) = find_flaw(row, separator, self.width).filter(|_| quoting) {
                let line = self.line + reader.position().line() as usize
                    - 1
                    - source[flaw.at..].matches('\n').count();
                if !flaw.is_closed || !flaw.swallows_rows {
                    reading.lose(format!(
                        "The quotation mark that opens a cell on line {line} is not closed at its \
                         end, so the file may be cut short or damaged there."
                    ));
                }
                if flaw.swallows_rows {
                    self.strays.extend(flaw.is_closed.then_some(line));
                    self.line = line + 1;
                    let after = &text[start + flaw.at..];
                    let (stray, rest) = after.split_once('\n').unwrap_or((after, ""));
                    self.push_with_stray(&row[..flaw.at], stray.trim_end())?;
                    return Ok(rest);
                }
            }
            // A database's console and Markdown draw rules between the rows.
            if separator == b'|'
                && row.contains("--")
                && row.bytes().all(|it| b"|+-: ".contains(&it))
            {
                self.table.pass_blank_rows(1);
                continue;
            }
            self.table.stops_short = row == source && self.is_even && record.len() < self.width;
            self.is_even = std::mem::replace(&mut self.width, record.len()) == record.len();
            self.table.push(record.iter().map(|cell| unix_lines(cell).into_owned()).collect())?;
        }
        Ok("")
    }

    /// The cell that the mark opens takes any separators that the row has too many.
    fn push_with_stray(&mut self, before: &str, stray: &str) -> Result<(), ReadError> {
        let sound = self.dialect.sample(before);
        let mut cells: Vec<String> = sound.iter().flatten().map(str::to_owned).collect();
        cells.pop();
        let left = self.width.saturating_sub(cells.len()).max(1);
        let mut rest: Vec<&str> = stray.rsplitn(left, char::from(self.dialect.separator)).collect();
        rest.reverse();
        cells.extend(rest.into_iter().map(str::to_owned));
        self.table.push(cells)
    }
}

/// Whether text of no declared format is a table.
pub(super) fn looks_like_table(head: &str) -> bool {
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
fn has_header_and_rows(head: &str) -> bool {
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

/// A table that was copied with the fence of its Markdown code block.
fn inside_fence(text: &str) -> Option<&str> {
    text.strip_prefix("```")?.split_once('\n')?.1.trim_end().strip_suffix("```")
}

/// Excel's first line `sep=;`.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = text.split_once(['\n', '\r'])?;
    match line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', separator @ ..0x80, ..] => {
            Some((*separator, rest))
        }
        _ => None,
    }
}

impl Dialect {
    fn of(text: &str) -> Self {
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
    fn without_padding(self, text: &str) -> Cow<'_, str> {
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

    fn sample(self, text: &str) -> Vec<csv::StringRecord> {
        self.reader(text).into_records().map_while(Result::ok).take(SAMPLE_ROWS).collect()
    }

    fn reader(self, text: &str) -> csv::Reader<&[u8]> {
        csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .quoting(self.quoting)
            .from_reader(text.as_bytes())
    }
}
