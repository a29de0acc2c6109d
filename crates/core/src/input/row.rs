use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Document;

/// What it takes to give a document back as the table row that it came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Row {
    /// Its place among its file's rows, from 1.
    pub number: u32,
    /// The table's column names, shared by all its rows.
    pub columns: Arc<Vec<String>>,
    /// One for each column. Empty cells at the end may be left out.
    pub cells: Vec<Cell>,
    /// One for each cell of a spreadsheet. None where the file has only text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<CellKind>,
    /// The name of its sheet, in a workbook with several.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sheet: String,
    /// The column that the document's text is from, where each answer in a row is a document.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub answer: Option<u32>,
}

/// What a spreadsheet holds in a cell, and how the [`Cell`] spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CellKind {
    /// Text, even if it reads as a number.
    Text,
    /// `-1.5`.
    Number,
    /// `true` or `false`.
    Truth,
    /// `2024-02-29`, with or without a time of day after it.
    Date,
    /// `13:05:09`, or a duration such as `36:00:00`.
    Time,
}

/// A cell of a [`Row`]. The long ones point into the document, so they are held once.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cell {
    /// The document's title.
    Title,
    /// These bytes of the document's text.
    Text(u32, u32),
    /// Anything else, as the file spells it.
    Value(String),
}

impl Document {
    /// Each column's name and cell, in the table's order. None if it came from no table.
    pub fn cells(&self) -> Option<impl Iterator<Item = (&str, &str)>> {
        let row = self.row.as_ref()?;
        Some(row.columns.iter().enumerate().map(|(column, name)| {
            let value = match row.cells.get(column) {
                Some(Cell::Title) => &self.title,
                Some(&Cell::Text(start, end)) => {
                    self.text.get(start as usize..end as usize).unwrap_or_default()
                }
                Some(Cell::Value(value)) => value,
                None => "",
            };
            (name.as_str(), value)
        }))
    }
}
