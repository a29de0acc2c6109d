//! Whether the row under a header belongs to it, as in the exports of surveys.

use super::{TOP_ROWS, Table, body::starts_with_units, filled, names, profile::is_figure};
use crate::read::words::{has_digit, letters};

impl Table {
    /// Whether the next row names the parts of this one's questions: it is blank over a column that
    /// every record fills, and has labels where this one is blank or only tells the kind of answer.
    pub(super) fn has_parts_under(&self, top: usize) -> bool {
        let [upper, lower, below @ ..] = &self.rows[top..] else { return false };
        let below = &below[..below.len().min(TOP_ROWS)];
        let is_key = |at: usize| {
            !upper.cell(at).is_empty()
                && lower.cell(at).is_empty()
                && below.iter().all(|row| !row.cell(at).is_empty())
        };
        let is_part = |at: usize| match (upper.cell(at), lower.cell(at)) {
            (_, "") => false,
            ("", _) => at > 0,
            (_, kind) => names::is_kind_of_answer(kind),
        };
        let is_value = |at: usize| {
            // A scale's parts may be numbers, but then they go on into the blanks beside it.
            !upper.cell(at).is_empty() && is_figure(lower.cell(at)) && !is_part(at + 1)
        };
        !below.is_empty()
            && filled(upper).count() > 1
            && !filled(upper).any(is_figure)
            && (0..upper.len()).any(is_key)
            && (0..lower.len()).any(is_part)
            && !(0..lower.len()).any(is_value)
    }

    /// Whether the next row spells out this one's short names: it has words over every column of
    /// figures, says some names again, or lies above a row that describes the columns to a program.
    pub(super) fn has_questions_under(&self, top: usize) -> bool {
        let [upper, lower, below @ ..] = &self.rows[top..] else { return false };
        let respells = |&at: &usize| {
            !letters(upper.cell(at)).is_empty()
                && letters(upper.cell(at)) == letters(lower.cell(at))
        };
        let is_over_figures = |&at: &usize| {
            let mut values = below.iter().take(TOP_ROWS).map(|row| row.cell(at));
            values.len() > 1 && values.all(is_figure)
        };
        let labels: Vec<&str> =
            (0..upper.len()).filter(is_over_figures).map(|at| lower.cell(at)).collect();
        let is_label = |label: &&str| label.len() > 1 && !has_digit(label);
        let labels_figures = labels.iter().all(is_label)
            && (labels.first() != labels.last()
                || !labels.is_empty() && filled(lower).any(|it| it.ends_with('?')))
            && filled(lower).count() == upper.len()
            && !starts_with_units(&self.rows[top + 1..]);
        upper[..] != lower[..]
            && (labels_figures
                || (0..upper.len()).filter(respells).count() > 1
                || below.first().is_some_and(|row| row.len() > 1 && row.describes_columns()))
    }

    /// Whether the next row names the columns, though this one is as wide: two of its cells are
    /// unlike the values under them, and none is like them.
    pub(super) fn has_names_under(&self, top: usize) -> bool {
        let [upper, lower, below @ ..] = &self.rows[top..] else { return false };
        let below = &below[..below.len().min(TOP_ROWS)];
        let mut signs = 0;
        for (at, cell) in lower.iter().map(|cell| cell.trim()).enumerate() {
            let values = || below.iter().map(|row| row.cell(at));
            let is_over_ids = values().all(has_digit);
            let is_over_sentences = values().all(|value| value.split(' ').count() > 3);
            let asks = cell.ends_with('?') && !values().any(|value| value.ends_with('?'));
            let is_name = cell.split(' ').count() <= 3 && cell.starts_with(char::is_uppercase);
            if !asks && (!is_name || has_digit(cell) || values().any(|value| value == cell)) {
                return false;
            }
            signs += usize::from(asks || is_over_ids || is_over_sentences);
        }
        let known = filled(upper).filter(|name| names::is_known_name(name)).count();
        let asks = filled(upper).any(|name| name.ends_with('?'));
        signs > 1
            && below.len() > 1
            && known < 2
            && !asks
            && lower.len() >= upper.len()
            && upper[..] != lower[..]
    }
}
