//! The file that [`crate::thesaurus`] reads back.

use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};
use topicary_core::curation::Edit;

use super::text::{inert, one_line};

pub(crate) const HEADER: [&str; 2] = ["label", "replace by"];

/// The renames, merges and hides. The other edits have no place in this format.
pub(super) fn write(edits: &[Edit], out: &mut impl Write) -> io::Result<()> {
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
