//! Who stands where in a list of categories, in which each is followed by those under it.

use topicary_core::curation::{Concept, OFFERED};
use topicary_session::engine::CategoryRow;

pub fn keyed(row: &CategoryRow) -> Concept {
    Concept::keyed(&row.key, &row.label)
}

pub fn parent(rows: &[CategoryRow], at: usize) -> Option<usize> {
    rows[..at].iter().rposition(|row| row.depth < rows[at].depth)
}

/// The positions of a category and of all that stand under it.
pub fn branch(rows: &[CategoryRow], at: usize) -> std::ops::Range<usize> {
    at..at + 1 + rows[at + 1..].iter().take_while(|row| row.depth > rows[at].depth).count()
}

pub fn sibling_named<'a>(
    rows: &'a [CategoryRow],
    at: usize,
    name: &str,
) -> Option<&'a CategoryRow> {
    let name = name.trim().to_lowercase();
    let is_it = |&other: &usize| {
        other != at
            && rows[other].label.to_lowercase() == name
            && parent(rows, other) == parent(rows, at)
    };
    (0..rows.len()).find(is_it).map(|other| &rows[other])
}

/// Whether it is a group that is new in a batch, and waits to be accepted.
pub fn is_new_group(row: &CategoryRow) -> bool {
    row.is_offered && row.key != OFFERED && row.depth == 1
}
