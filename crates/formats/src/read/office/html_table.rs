//! The rows of an HTML table, which is what many systems save under the name "Excel".

use html5gum::Token;

use super::html::{text_of, tokens};
use crate::read::{ReadError, Reading, table::Table, words::one_line};

pub(super) fn read(source: &str, reading: &mut Reading) -> Result<Table, ReadError> {
    let mut table = Table::default();
    let mut row: Vec<String> = Vec::new();
    let mut end_row = |row: &mut Vec<String>| match row.is_empty() {
        true => Ok(()),
        false => table.push(row.drain(..).map(|it| one_line(&it)).collect()),
    };
    let mut is_open = false;
    for token in tokens(source) {
        match (token, row.last_mut()) {
            (Token::StartTag(tag), cell) => match (text_of(&tag.name), cell) {
                ("td" | "th", _) => row.push(String::new()),
                ("tr", _) => end_row(&mut row)?,
                ("table", _) => is_open = true,
                ("br" | "p" | "div" | "li", Some(cell)) => cell.push(' '),
                _ => {}
            },
            (Token::EndTag(tag), _) if text_of(&tag.name) == "table" => {
                is_open = false;
                end_row(&mut row)?;
            }
            (Token::String(text), Some(cell)) => cell.push_str(text_of(&text)),
            _ => {}
        }
    }
    end_row(&mut row)?;
    if is_open {
        reading.lose_end();
    }
    Ok(table)
}
