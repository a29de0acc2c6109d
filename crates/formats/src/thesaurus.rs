//! VOSviewer's thesaurus file: a `label` column and a `replace by` column, where an empty
//! replacement leaves the label out.

use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use topicary_core::curation::{Concept, Edit};

use crate::read::read_rows;
use crate::write::text::{inert, looks_like_formula, one_line};

const HEADER: [&str; 2] = ["label", "replace by"];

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

/// Whether a file's first line is a thesaurus's header and nothing else.
pub(crate) fn is_thesaurus(head: &[u8]) -> bool {
    let line = head.iter().take_while(|byte| !b"\r\n".contains(byte));
    line.filter(|byte| byte.is_ascii_alphanumeric())
        .map(u8::to_ascii_lowercase)
        .eq(*b"labelreplaceby")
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

/// Without the apostrophe that [`write`] puts before what looks like a formula.
fn cell(row: &[String], column: usize) -> &str {
    let cell = row.get(column).map_or("", |cell| cell.trim());
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// The renames, merges and hides. The other edits have no place in this format.
pub(crate) fn write(edits: &[Edit], out: &mut impl Write) -> io::Result<()> {
    let spell = |label: &str| match inert(&one_line(label)) {
        cell if cell.contains('"') => format!("\"{}\"", cell.replace('"', "\"\"")),
        cell => cell.into_owned(),
    };
    for [label, replacement] in [HEADER].into_iter().chain(replacements(edits)) {
        write!(out, "{}\t{}\r\n", spell(label), spell(replacement))?;
    }
    Ok(())
}

/// VOSviewer replaces a label once, so after `a` to `b` and `b` to `c`, `a` must lead to `c`.
fn replacements(edits: &[Edit]) -> Vec<[&str; 2]> {
    let mut fates = FxHashMap::<String, &str>::default();
    let mut rows = Vec::new();
    for edit in edits.iter().rev() {
        let (label, next) = match edit {
            Edit::Rename { concept, to } => (&*concept.label, &**to),
            Edit::Merge { concept, into } => (&*concept.label, &*into.label),
            Edit::Hide { concept, .. } => (&*concept.label, ""),
            _ => continue,
        };
        let fate = fates.get(&next.to_lowercase()).copied().unwrap_or(next);
        fates.insert(label.to_lowercase(), fate);
        rows.push([label, fate]);
    }
    rows.reverse();
    let mut seen = FxHashSet::default();
    rows.retain(|[label, fate]| seen.insert(label.to_lowercase()) && label != fate);
    rows
}
