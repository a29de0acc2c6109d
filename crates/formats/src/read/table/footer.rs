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
        let first =
            (self.rows.len() - tail..self.rows.len()).find(|&at| self.starts_footer(at, width));
        first.map_or(0, |first| self.rows.len() - first)
    }

    fn starts_footer(&self, at: usize, width: usize) -> bool {
        let (row, above) = (&self.rows[at], &self.rows[at.saturating_sub(TOP_ROWS)..at]);
        let follows_gap = |pair: &[Line]| pair[0].number + 1 < pair[1].number;
        let is_apart = follows_gap(&self.rows[at - 1..]) && !above.windows(2).any(follows_gap);
        if row.is_total() && (width > 1 || is_apart) || is_apart && row.speaks_of_the_report() {
            return true;
        }
        if above.iter().any(|it| filled(it).count() <= filled(row).count()) {
            return false;
        }
        let (column, cell) = row.opening();
        let is_over = |sign: fn(&Line) -> bool| self.rows[at..].iter().any(sign);
        let is_set_off = is_apart || cell.ends_with(':') || is_over(Line::speaks_of_the_report);
        let is_sum = column > 0
            && filled(row).all(is_figure)
            && above.iter().all(|it| has_digit(it.cell(0)));
        is_sum
            || row.speaks_of_the_report()
            || is_apart && is_over(|it| it.speaks_of_the_report() || it.is_small_print())
            || is_unlike_keys(cell, above.iter().map(|it| it.cell(column)), is_set_off)
    }
}

/// Whether the cells above are ids or labels, and this one is neither.
fn is_unlike_keys<'a>(
    cell: &str,
    mut above: impl Iterator<Item = &'a str> + Clone,
    is_set_off: bool,
) -> bool {
    let words = |cell: &str| cell.split_whitespace().count();
    let most_words = above.clone().map(words).max().unwrap_or(0);
    (1..=3).contains(&most_words)
        && match has_digit(cell) {
            true => {
                (is_set_off || words(cell) > 2 * most_words)
                    && above.all(|it| shape(it) != shape(cell))
            }
            false => is_set_off || above.all(has_digit),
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

    fn is_small_print(&self) -> bool {
        let cell = self.opening().1.to_lowercase();
        ["source:", "note:", "notes:"].iter().any(|start| cell.starts_with(start))
            || ["confidential", "rights reserved"].iter().any(|words| cell.contains(words))
    }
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
