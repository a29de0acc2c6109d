//! What a table holds, for the readers that must decide whether to read it at all.

use super::{Table, names, profile::Profile};
use crate::read::words::has_digit;

impl Table {
    /// Whether it is a few lines with no header, such as a workbook's cover or notes, or the
    /// concepts that an export lists beside its rows.
    #[cfg(feature = "office")]
    pub fn is_note(&self) -> bool {
        self.has_header == Some(false) && self.rows.len() <= 10 && self.columns.len() <= 2
            || self.columns == crate::concept_table::CONCEPT_COLUMNS
    }

    /// Whether a column has sentences, or is named as one of text or answers is.
    #[cfg(feature = "office")]
    pub fn may_have_prose(&mut self) -> bool {
        self.measure_rows();
        self.columns.iter().enumerate().any(|(at, name)| {
            Profile(self, at).has_sentences()
                || names::is_text_name(name)
                || names::is_question(name)
        })
    }

    /// Whether most rows have a sentence in one column.
    pub fn has_sentences(&mut self) -> bool {
        self.measure_rows();
        let mut all = (0..self.columns.len()).map(|at| Profile(self, at));
        all.any(|it| it.measures().count * 2 > self.rows.len() && it.has_sentences())
    }

    /// Whether its first row may be a label and a value like the others, and no header.
    pub fn is_form(&self) -> bool {
        let ([last] | [_, last]) = &self.columns[..] else { return false };
        let is_named =
            names::asks(last) || last.split(' ').count() <= 3 && names::has_known_word(last);
        let has_ids =
            self.rows.iter().all(|row| has_digit(row.cell(0)) && !row.cell(0).contains(' '));
        self.has_header.is_some() && !is_named && !has_ids
    }
}
