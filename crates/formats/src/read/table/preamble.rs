//! Where a table starts below any title, and whether its first row is a header.

use super::{Line, TOP_ROWS, Table, filled, names, profile::is_figure};
use crate::read::words::has_digit;

impl Table {
    /// A title fills fewer cells than the rows of the table do.
    pub(super) fn first_full_row(&self) -> usize {
        if let Some(at) = self.header_under_long_preamble() {
            return at;
        }
        let top = &self.rows[..self.rows.len().min(TOP_ROWS)];
        let count = |at: usize| filled(&top[at]).count();
        let width = (0..top.len()).map(count).max().unwrap_or(0);
        if width <= 1 {
            return self.header_of_one_column(top).unwrap_or(0);
        }
        let known = |at: usize| filled(&top[at]).filter(|cell| names::is_known_name(cell)).count();
        let is_only_names = |at: usize| matches!(self.votes(at), (1.., 0));
        let first = (0..top.len()).find(|&at| count(at) * 2 > width).unwrap_or(0);
        let sparse = (0..first).find(|&at| known(at) > 1 || known(at) == count(at));
        if let Some(at) = sparse.filter(|_| !is_only_names(first)) {
            return at;
        }
        // "Exported on, 5 March" may fill most of a narrow table's width.
        let is_better = |&at: &usize| {
            let is_wider = count(at) > count(first);
            let is_next_wider = is_wider && (first..at).all(|above| count(above) <= count(first));
            ((known(at) > 1 || is_wider) && known(at) > known(first)
                || is_next_wider && known(first) < 2 && is_only_names(at))
                && !filled(&top[at]).any(is_figure)
        };
        // Labels with their values may be as wide as the table, and end at a blank row or a heading.
        let past_gap = (first + 1..top.len())
            .rfind(|&at| top[at - 1].number + 1 < top[at].number || count(at - 1) == 1);
        let is_apart = |&at: &usize| {
            known(first) < 2
                && count(at) == width
                && at + 3 < top.len()
                && matches!(self.votes(at), (3.., 0))
        };
        (first..top.len()).find(is_better).or(past_gap.filter(is_apart)).unwrap_or(first)
    }

    /// A preamble may fill all the rows that the other rules look at.
    fn header_under_long_preamble(&self) -> Option<usize> {
        let is_wide = |row: &Line| filled(row).count() > 2;
        let at =
            self.rows.iter().take(10 * TOP_ROWS).position(is_wide).filter(|&at| at >= TOP_ROWS)?;
        let below = &self.rows[at + 1..self.rows.len().min(at + TOP_ROWS)];
        (below.len() > 1 && below.iter().all(is_wide) && matches!(self.votes(at), (1.., 0)))
            .then_some(at)
    }

    /// Here a title is as wide as the header and the answers, so only their wording tells.
    fn header_of_one_column(&self, top: &[Line]) -> Option<usize> {
        let cells: Vec<&str> = top.iter().flat_map(|row| filled(row)).collect();
        let is_question = |cell: &str| cell.ends_with(['?', '？']);
        let is_label = |cell: &str| {
            let mut words = names::words(cell);
            match (words.next(), words.next_back()) {
                _ if is_question(cell) => cells.iter().filter(|it| is_question(it)).count() == 1,
                // "Customer comment", but not "No comment".
                (Some(first), Some(last)) => first != "no" && names::is_text_name(&last),
                // "Q1".
                _ => has_digit(cell),
            }
        };
        let is_title = |at: usize| !cells[at].ends_with(['.', '!', '。']) && !self.is_header(at);
        let mut places = 0..cells.len().min(4);
        places.clone().find(|&at| names::is_text_name(cells[at])).or_else(|| {
            places.find(|&at| !is_title(at)).filter(|&at| is_label(cells[at]) && self.is_header(at))
        })
    }

    pub(super) fn is_header(&self, at: usize) -> bool {
        let (for_header, for_data) = self.votes(at);
        for_header > for_data || for_data == 0 && self.rows[at].len() > 1
    }

    /// How much a row's cells speak for its being a header, and for its being data.
    fn votes(&self, at: usize) -> (u32, u32) {
        let row = &self.rows[at];
        let is_counting = row.counts_columns();
        let below: Vec<_> = self.rows[at + 1..]
            .iter()
            .filter(|other| other[..] != row[..])
            .take(TOP_ROWS)
            .collect();
        // A header comes again where exports were joined, but not every few rows.
        let copies =
            self.rows[at + 1..].iter().take(TOP_ROWS).filter(|it| it[..] == row[..]).count();
        let (mut for_header, mut for_data) = (0, if copies > 2 { 2 } else { 0 });
        for (column, cell) in row.iter().map(|cell| cell.trim()).enumerate() {
            let values: Vec<&str> =
                below.iter().filter_map(|row| filled(row.get(column..=column)?).next()).collect();
            let mostly = |test: &dyn Fn(&str) -> bool| {
                values.iter().filter(|value| test(value)).count() * 2 > values.len()
            };
            let words = cell.split_whitespace().count();
            let is_named =
                names::words(cell).next_back().is_some_and(|it| names::is_known_name(&it));
            if cell.is_empty() {
                continue;
            } else if is_counting && is_figure(cell) {
                for_header += 1;
            } else if values.contains(&cell) || is_figure(cell) {
                for_data += 2;
            } else if names::is_known_name(cell) || mostly(&is_figure) {
                for_header += 3;
            } else if cell.ends_with(['?', ':', '？']) && !mostly(&|value| value.ends_with('?')) {
                for_header += 2;
            } else if words <= 3 && is_named || words == 1 && mostly(&|it| it.contains(' ')) {
                for_header += 1;
            } else if words > 4 || has_digit(cell) && mostly(&has_digit) {
                for_data += 1;
            }
        }
        (for_header, for_data)
    }
}

impl Line {
    /// Whether its figures name columns: years in a row, or 0, 1, 2 in every cell.
    fn counts_columns(&self) -> bool {
        let figures: Vec<u16> = filled(self).filter_map(|cell| cell.parse().ok()).collect();
        let is_run =
            figures.len() > 1 && figures.windows(2).all(|it| it[0].checked_add(1) == Some(it[1]));
        is_run
            && filled(self).all(|cell| cell.split(' ').count() <= 4)
            && ((1900..2100).contains(&figures[0])
                || figures[0] == 0 && figures.len() == filled(self).count())
    }
}
