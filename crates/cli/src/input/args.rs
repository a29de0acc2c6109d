use std::{path::PathBuf, sync::LazyLock};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use topicary_formats::read::{Columns, DateOrder, Format, ReadOptions, Split};

const TABLES: &str = "Tables (a COLUMN is a name, a number from 1, or \"\" for none)";
static FORMATS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let name = |format| Some(serde_json::to_value(format).ok()?.as_str()?.replace('_', "-"));
    Format::choices().filter_map(name).collect()
});

/// What to read, and how.
#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, folders, a project file, or - for standard input
    #[arg(value_name = "INPUT", required = true)]
    pub inputs: Vec<PathBuf>,
    /// What the files are, whatever their names say
    #[arg(long, value_name = "FORMAT", help_heading = "Reading")]
    #[arg(value_parser = one_of::<Format>(FORMATS.iter().map(String::as_str)))]
    input_format: Option<Format>,
    /// Cut each file of prose into several documents
    #[arg(long, value_name = "AT", default_value = "whole", help_heading = "Reading")]
    #[arg(value_parser = one_of::<Split>(&["whole", "line", "paragraph", "heading", "page", "turn"]))]
    split: Split,
    /// Keep a PDF's running heads, page numbers and reference list
    #[arg(long, help_heading = "Reading")]
    keep_everything: bool,
    /// Give up on a PDF or office file after this long [default: 60, and 2 more for each MB]
    #[arg(long, value_name = "SECONDS", help_heading = "Reading")]
    pub read_timeout: Option<u32>,
    /// The column of text; repeat it to join several
    #[arg(long, value_name = "COLUMN", help_heading = TABLES)]
    text_column: Option<Vec<String>>,
    /// Make a document of each text column's cell; rows are still exported whole
    #[arg(long, help_heading = TABLES)]
    each_answer: bool,
    /// The column of titles
    #[arg(long, value_name = "COLUMN", help_heading = TABLES)]
    title_column: Option<String>,
    /// The column of ids
    #[arg(long, value_name = "COLUMN", help_heading = TABLES)]
    id_column: Option<String>,
    /// The column of dates
    #[arg(long, value_name = "COLUMN", help_heading = TABLES)]
    date_column: Option<String>,
    /// The column of categories
    #[arg(long, value_name = "COLUMN", help_heading = TABLES)]
    category_column: Option<String>,
    /// The column that is learnt from
    #[arg(skip)]
    pub codes: Option<String>,
    /// Whether a row names the columns
    #[arg(long, value_name = "YES|NO", hide_possible_values = true, help_heading = TABLES)]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    header: Option<bool>,
    /// The row or rows that name the columns, such as 3 or 1-2, as a spreadsheet numbers them
    #[arg(long, alias = "header-row", value_name = "ROWS", conflicts_with = "header")]
    #[arg(value_parser = rows, help_heading = TABLES)]
    header_rows: Option<[u32; 2]>,
    /// The first row of data
    #[arg(long, value_name = "ROW", value_parser = row, help_heading = TABLES)]
    first_row: Option<u32>,
    /// The last row of data
    #[arg(long, value_name = "ROW", value_parser = row, help_heading = TABLES)]
    last_row: Option<u32>,
    /// How to take a date such as 01/02/2024
    #[arg(long, value_name = "ORDER", help_heading = TABLES)]
    #[arg(value_parser = one_of::<DateOrder>(&["day-first", "month-first"]))]
    date_order: Option<DateOrder>,
}

impl InputArgs {
    pub(super) fn options(&self) -> ReadOptions {
        let columns = Columns {
            id: self.id_column.clone(),
            title: self.title_column.clone(),
            text: self.text_column.clone(),
            date: self.date_column.clone(),
            category: self.category_column.clone(),
            codes: self.codes.clone(),
            header: self.header,
            header_rows: self.header_rows,
            first_row: self.first_row,
            last_row: self.last_row,
            each_answer: self.each_answer,
            date_order: self.date_order,
        };
        ReadOptions {
            format: self.input_format,
            split: self.split,
            keep_everything: self.keep_everything,
            columns,
            ..ReadOptions::default()
        }
    }
}

fn row(number: &str) -> Result<u32, &'static str> {
    number.trim().parse().ok().filter(|&row| row > 0).ok_or("a row is a number from 1")
}

fn rows(range: &str) -> Result<[u32; 2], &'static str> {
    let (first, last) = range.split_once(['-', ',']).unwrap_or((range, range));
    Ok([row(first)?, row(last)?])
}

/// An enum's variant by its serde name, so that the library need not depend on clap.
pub fn one_of<T>(names: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| -> Result<T, value::Error> {
        T::deserialize(name.replace('-', "_").into_deserializer())
    })
}
