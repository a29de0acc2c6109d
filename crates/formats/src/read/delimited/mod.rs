//! CSV and its relatives.

mod dialect;
mod quotes;

use super::{
    Format, ReadError, ReadOptions, Reading, decode::decode, lines::unix_lines, reading::numbered,
    table::Table,
};
pub(super) use dialect::looks_like_table;
use dialect::{Dialect, SAMPLE_ROWS, declared_separator, has_header_and_rows};
use quotes::{find_flaw, with_doubled_quotes};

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

/// A table that was copied with the fence of its Markdown code block.
fn inside_fence(text: &str) -> Option<&str> {
    text.strip_prefix("```")?.split_once('\n')?.1.trim_end().strip_suffix("```")
}
