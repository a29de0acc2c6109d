//! Text that was written into CSV without its quotation marks, so that its commas end cells and its
//! line breaks end rows.

use rustc_hash::FxHashMap;

use super::{Line, Table};
use crate::read::{Reading, reading::numbered, words::has_digit};

impl Table {
    /// The separator and the width of a file whose rows can have broken.
    fn layout(&self) -> Option<(char, usize)> {
        self.separator.zip(self.header.iter().map(|row| row.len()).max())
    }

    /// Where rows have more cells than the header, and most go on in the same column, joins them there.
    pub(super) fn mend_long_rows(&mut self, reading: &mut Reading) {
        let Some((separator, width)) = self.layout() else { return };
        let long: Vec<usize> =
            (0..self.rows.len()).filter(|&at| self.rows[at].len() > width).collect();
        let mut counts = FxHashMap::<usize, usize>::default();
        for column in long.iter().filter_map(|&at| self.rows[at].first_cut_cell()) {
            *counts.entry(column).or_default() += 1;
        }
        let agreed = counts
            .into_iter()
            .find(|&(column, count)| column < width && count * 4 > long.len() * 3);
        if let Some((column, _)) = agreed {
            for at in long {
                let cells = &mut self.rows[at].cells;
                let pieces = column..=column + cells.len() - width;
                let whole = cells[pieces.clone()].join(&separator.to_string());
                cells.splice(pieces, [whole]);
            }
        } else if !long.is_empty() && long.len() * 2 < self.rows.len() {
            let rows = numbered("data row", &long.iter().map(|at| at + 1).collect::<Vec<_>>());
            let mark =
                if separator == '\t' { "a tab".into() } else { format!("“{separator}”") };
            reading.lose(format!(
                "Found more cells than columns in {rows}. Put quotation marks around text that has \
                 {mark} in it."
            ));
        }
    }

    /// Where rows start with an id, one that starts with a sentence goes on with the text above it.
    pub(super) fn mend_broken_rows(&mut self, reading: &mut Reading) {
        let Some((_, width)) = self.layout().filter(|&(_, width)| width > 1) else { return };
        let is_sentence = |cell: &str| cell.split(' ').nth(3).is_some();
        let has_id = |row: &Line| has_digit(row.cell(0)) && !row.cell(0).contains(' ');
        if self.rows.iter().filter(|row| has_id(row)).count() * 4 <= self.rows.len() {
            return;
        }
        let mut joined = Vec::new();
        self.rows.dedup_by(|row, above| {
            let goes_on = is_sentence(row.cell(0))
                && has_id(above)
                && above.len() + row.len() - 1 <= width
                && is_sentence(above.cell(above.len() - 1));
            if let Some(cell) = above.cells.last_mut().filter(|_| goes_on) {
                cell.extend(["\n", &row.cells.remove(0)]);
                above.cells.append(&mut row.cells);
                joined.push(row.number as usize);
            }
            goes_on
        });
        if !joined.is_empty() {
            let rows = numbered("row", &joined);
            reading.notes.push(format!("Took {rows} for more of the text in the row above."));
        }
    }
}

impl Line {
    /// The first cell after which the row goes on as a sentence does: with a space, or with the
    /// zeros of "1,000".
    fn first_cut_cell(&self) -> Option<usize> {
        self.windows(2).position(|pair| {
            pair[1].starts_with(' ') || pair[0].contains(' ') && pair[1].starts_with('0')
        })
    }
}
