//! VOSviewer's thesaurus file: a `label` column and a `replace by` column, where an empty
//! replacement leaves the label out.

use topicary_core::curation::{Concept, Edit};

use crate::read::read_rows;
use crate::write::text::{looks_like_formula, one_line};
use crate::write::thesaurus::HEADER;

/// Why a file is no thesaurus. Each message is fit to show to a user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ThesaurusError {
    /// It is not a table of text.
    #[error("The thesaurus cannot be read. {0}")]
    Unreadable(String),
    /// No row names the two columns.
    #[error("A thesaurus needs a row that names its columns “label” and “replace by”.")]
    NoHeader,
    /// A row says what to replace by, and not what.
    #[error("The thesaurus has a row with the replacement “{0}” and no label.")]
    NoLabel(String),
}

/// A merge or a hide for each row. Any separator, encoding and order of columns will do.
pub fn read(bytes: &[u8]) -> Result<Vec<Edit>, ThesaurusError> {
    let rows = read_rows(bytes).map_err(|error| ThesaurusError::Unreadable(error.to_string()))?;
    let mut rows = rows.iter();
    let column = |row: &[String], name: &str| {
        row.iter().position(|cell| cell.trim().replace('_', " ").eq_ignore_ascii_case(name))
    };
    let columns = rows.find_map(|row| column(row, HEADER[0]).zip(column(row, HEADER[1])));
    let (labels, replacements) = columns.ok_or(ThesaurusError::NoHeader)?;
    let edit = |row: &Vec<String>| match (cell(row, labels), cell(row, replacements)) {
        ("", "") => None,
        ("", replacement) => Some(Err(ThesaurusError::NoLabel(one_line(replacement)))),
        (label, "") => Some(Ok(Edit::Hide { concept: Concept::named(label), branch: false })),
        (label, into) => {
            Some(Ok(Edit::Merge { concept: Concept::named(label), into: Concept::named(into) }))
        }
    };
    rows.filter_map(edit).collect()
}

/// Without the apostrophe that the writer puts before what looks like a formula.
pub(crate) fn cell(row: &[String], column: usize) -> &str {
    let cell = row.get(column).map_or("", |cell| cell.trim());
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}
