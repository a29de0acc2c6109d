//! Rows under the data: totals, and what a report says of itself.

use super::{Line, TOP_ROWS, Table, filled, names, profile::is_figure};
use crate::read::words::{has_digit, includes, letters};

const LONGEST_FOOTER: usize = 15;
const TOTALS: &str =
    "total totals grandtotal subtotal sum average summe gesamt totaal totale итого 合计 合計";
/// How a line about the report itself starts.
const OPENINGS: &str = "generated exported printed downloaded copyright confidential erstellt";

impl Table {
    /// How many of the last rows are no records. They fill few cells, and either a blank row or a
    /// cell unlike those above it sets them apart.
    pub(super) fn footer_length(&self) -> usize {
        let width =
            self.header.iter().chain(self.rows.first()).map(|it| it.len()).max().unwrap_or(0);
        let is_sparse = |row: &&Line| {
            let most = if row.opening().1.ends_with(':') { 2 } else { (width / 2).clamp(1, 2) };
            let is_brief = filled(row).all(|cell| cell.len() <= 30);
            row.is_total() || filled(row).count() <= most || is_brief && row.speaks_of_the_report()
        };
        let tail =
            self.rows.iter().skip(1).rev().take(LONGEST_FOOTER).take_while(is_sparse).count();
        let starts_footer = |&at: &usize| {
            let (row, above) = (&self.rows[at], &self.rows[at.saturating_sub(TOP_ROWS)..at]);
            let (column, cell) = row.opening();
            let follows_gap = |pair: &[Line]| pair[0].number + 1 < pair[1].number;
            let is_apart = follows_gap(&self.rows[at - 1..]) && !above.windows(2).any(follows_gap);
            let is_narrower = above.iter().all(|it| filled(it).count() > filled(row).count());
            let words = |cell: &str| cell.split_whitespace().count();
            let most_words = above.iter().map(|it| words(it.cell(column))).max().unwrap_or(0);
            let has_ids = above.iter().all(|it| has_digit(it.cell(column)));
            let is_unlike = is_apart
                || cell.ends_with(':')
                || if has_digit(cell) { words(cell) > 2 * most_words } else { has_ids }
                || self.rows[at..].iter().any(Line::speaks_of_the_report);
            let is_like =
                has_digit(cell) && above.iter().any(|it| shape(it.cell(column)) == shape(cell));
            let is_sum = column > 0
                && filled(row).all(is_figure)
                && above.iter().all(|it| has_digit(it.cell(0)));
            row.is_total() && (width > 1 || is_apart)
                || (is_apart || is_narrower) && row.speaks_of_the_report()
                || is_narrower && (is_sum || is_apart && is_small_print(cell))
                || is_narrower && (1..=3).contains(&most_words) && is_unlike && !is_like
        };
        let first = (self.rows.len() - tail..self.rows.len()).find(starts_footer);
        first.map_or(0, |first| self.rows.len() - first)
    }
}

impl Line {
    /// Its first cell that is not blank, and that cell's column.
    fn opening(&self) -> (usize, &str) {
        (0..self.len())
            .map(|at| (at, self.cell(at)))
            .find(|it| !it.1.is_empty())
            .unwrap_or_default()
    }

    pub(super) fn is_total(&self) -> bool {
        let mut cells = filled(self);
        cells.next().is_some_and(|label| includes(TOTALS, &letters(label)))
            && (!self.cell(0).is_empty() || cells.clone().next().is_some())
            && cells.all(is_figure)
    }

    /// "Total: 12 tickets" or "Generated on 3 March", but not "Total waste of time".
    fn speaks_of_the_report(&self) -> bool {
        let first = names::words(self.opening().1).next().unwrap_or_default();
        let has_number = filled(self).any(has_digit);
        self.opening().1.starts_with('©')
            || (includes(TOTALS, &first) || includes(OPENINGS, &first)) && has_number
    }
}

fn is_small_print(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    ["source:", "note:", "notes:"].iter().any(|start| cell.starts_with(start))
        || ["confidential", "rights reserved"].iter().any(|words| cell.contains(words))
}

/// A value with each run of digits as `9` and of letters as `a`: "T-1003" is `a-9`.
pub fn shape(value: &str) -> Vec<char> {
    let class = |it: char| match it {
        '0'..='9' => '9',
        _ if it.is_alphabetic() => 'a',
        _ => it,
    };
    let mut shape: Vec<char> = value.chars().take(40).map(class).collect();
    shape.dedup();
    shape
}
