use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Format, TablePreview};

/// How to read a file. The defaults suit most.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// What the file is, whatever its name and first bytes say. In an archive, what its files are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// How a file of prose is cut into documents. Tables and records are never cut.
    pub split: Split,
    /// Keeps a PDF's running heads, page numbers and reference list.
    pub keep_everything: bool,
    /// For every table in the file.
    pub columns: Columns,
    /// For one table, by its [`TablePreview::key`], in place of `columns`.
    pub tables: BTreeMap<String, Columns>,
}

impl ReadOptions {
    /// The choice for one table of a file.
    pub fn columns_of(&self, path: &str, sheet: &str) -> &Columns {
        self.tables.get(&TablePreview::key(path, sheet)).unwrap_or(&self.columns)
    }
}

/// Where a new document starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Split {
    /// Nowhere: the file is one document.
    #[default]
    Whole,
    /// At each line.
    Line,
    /// After each blank line.
    Paragraph,
    /// At each heading.
    Heading,
    /// At each page or slide.
    Page,
    /// Where another speaker starts.
    Turn,
}

/// What a table's columns are for. Columns are named in any letter case, or numbered from 1.
///
/// `None` leaves the choice to the reader. An empty name or list chooses no column.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Columns {
    /// The record's own id.
    pub id: Option<String>,
    /// The title.
    pub title: Option<String>,
    /// The text: each column becomes a paragraph.
    pub text: Option<Vec<String>>,
    /// The date.
    pub date: Option<String>,
    /// The group to compare concepts with.
    pub category: Option<String>,
    /// A column of codes to learn from. It is never taken for text, and a table need not have it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub codes: Option<String>,
    /// Whether a row names the columns.
    pub header: Option<bool>,
    /// The first and last row of the header. Rows are numbered as a spreadsheet shows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header_rows: Option<[u32; 2]>,
    /// The first row of data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_row: Option<u32>,
    /// The last row of data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_row: Option<u32>,
    /// Makes a document of each cell of text, in place of each row.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub each_answer: bool,
    /// How to take a date such as 01/02/2024.
    pub date_order: Option<DateOrder>,
}

impl Columns {
    /// Whether it says where the header or the data is.
    pub fn names_rows(&self) -> bool {
        self.header_rows.is_some() || self.first_row.or(self.last_row).is_some()
    }
}

/// Which of a date's numbers comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    /// 01/02/2024 is in February.
    DayFirst,
    /// 01/02/2024 is in January.
    MonthFirst,
}
