//! The rows of an HTML table, which is what many systems save under the name "Excel".

use html5gum::{StartTag, Token};

use super::html::{attribute, text_of, tokens};
use crate::read::{
    ReadError, Reading,
    grid::Rows,
    table::Table,
    words::{includes, one_line},
};

/// Browsers let no cell span more columns.
const WIDEST: usize = 1000;

#[derive(Default)]
struct Parser {
    table: Table,
    /// With a line feed between the paragraphs of a cell.
    row: Vec<String>,
    /// For each column, how many more rows a cell covers, from the open one on.
    covered: Vec<usize>,
    /// How many tables are open. One inside a cell is part of that cell's text.
    depth: usize,
    is_unseen: bool,
    /// How many rows there were at the end of each table.
    ends: Vec<usize>,
}

/// The rows of all its tables.
pub(super) fn read(source: &str, reading: &mut Reading) -> Result<Table, ReadError> {
    let parser = Parser::parse(source)?;
    if parser.depth > 0 {
        reading.lose_end();
    }
    Ok(parser.table)
}

/// Each table's own rows.
pub(super) fn tables(source: &str) -> Result<Vec<Rows>, ReadError> {
    let Parser { mut table, ends, .. } = Parser::parse(source)?;
    let from = |start: usize| table.rows.drain(start..).map(|row| row.cells).collect::<Rows>();
    let mut tables: Vec<Rows> = ends.into_iter().rev().chain([0]).map(from).collect();
    tables.retain(|rows| !rows.is_empty());
    tables.reverse();
    Ok(tables)
}

impl Parser {
    fn parse(source: &str) -> Result<Self, ReadError> {
        let mut parser = Self::default();
        for token in tokens(source) {
            match token {
                Token::StartTag(tag) => parser.start(&tag)?,
                Token::EndTag(tag) => parser.end(text_of(&tag.name))?,
                Token::String(text) => parser.write(&text_of(&text).replace('\n', " ")),
                _ => {}
            }
        }
        parser.end_row()?;
        Ok(parser)
    }

    fn start(&mut self, tag: &StartTag<()>) -> Result<(), ReadError> {
        match text_of(&tag.name) {
            // Before the first row of data, an outer table only lays out the page.
            "table" if self.rows_in_table() < 2 && self.row.len() < 2 => self.depth = 1,
            "table" => self.depth += 1,
            "tr" if self.depth <= 1 => self.end_row()?,
            "td" | "th" if self.depth <= 1 => self.start_cell(tag),
            "script" | "style" => self.is_unseen = true,
            name if includes("br p div li td th", name) => self.write("\n"),
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<(), ReadError> {
        self.is_unseen = false;
        self.depth = self.depth.saturating_sub((name == "table").into());
        if self.depth == 0 && name == "table" {
            self.end_row()?;
            self.ends.push(self.table.rows.len());
        }
        Ok(())
    }

    fn rows_in_table(&self) -> usize {
        self.table.rows.len() - self.ends.last().unwrap_or(&0)
    }

    fn start_cell(&mut self, tag: &StartTag<()>) {
        let span = |name| attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1).max(1);
        let is_free = |&at: &usize| self.covered.get(at).is_none_or(|&rows| rows == 0);
        let column = (self.row.len()..).find(is_free).unwrap_or_default();
        let end = column + span("colspan").min(WIDEST);
        self.row.resize(column + 1, String::new());
        self.covered.resize(end.max(self.covered.len()), 0);
        self.covered[column..end].fill(span("rowspan"));
        self.table.merge_down(column, (span("rowspan") - 1) as u32);
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.row.last_mut().filter(|_| !self.is_unseen) {
            cell.push_str(text);
        }
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        if self.row.is_empty() {
            return Ok(());
        }
        self.covered.iter_mut().for_each(|rows| *rows = rows.saturating_sub(1));
        while self.covered.pop_if(|rows| *rows == 0).is_some() {}
        let paragraphs = |cell: String| {
            let lines = cell.lines().map(one_line).filter(|line| !line.is_empty());
            lines.collect::<Vec<_>>().join("\n")
        };
        self.table.push(self.row.drain(..).map(paragraphs).collect())
    }
}
