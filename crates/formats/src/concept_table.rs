//! What the writer and the reader of an exported workbook agree on.

/// The header of the table of concepts.
pub(crate) const CONCEPT_COLUMNS: [&str; 11] = [
    "id",
    "label",
    "kind",
    "level",
    "path",
    "parents",
    "parent_ids",
    "documents",
    "aliases",
    "keywords",
    "key",
];
