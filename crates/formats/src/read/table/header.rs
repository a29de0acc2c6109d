//! Finds the row that names the columns, below any title, or sees that there is none.

use rustc_hash::FxHashSet;

use super::{TOP_ROWS, Table, filled, names, profile::is_figure};
use crate::read::{Reading, words::one_line};

impl Table {
    /// Takes the header, and the rows above it, out of the rows. `stated` overrides the guess.
    pub fn find_header(&mut self, stated: Option<bool>, reading: &mut Reading) {
        let at = self.first_full_row();
        let has_header = at < self.rows.len() && stated.unwrap_or_else(|| self.is_header(at));
        self.has_header = Some(has_header);
        let mut header = Vec::new();
        if has_header {
            header = self.rows.drain(..=at).next_back().unwrap_or_default();
            if at > 0 {
                let rows = if at == 1 { "the row".to_owned() } else { format!("the {at} rows") };
                reading.notes.push(match &header[..] {
                    [name] => {
                        format!("Took “{name}” for the header, and left out {rows} above it.")
                    }
                    _ => format!("Left out {rows} above the header."),
                });
            }
            header = self.clean_body(header, reading);
        }
        let width = self.rows.iter().map(Vec::len).fold(header.len(), usize::max);
        let mut taken = FxHashSet::default();
        for column in 0..width {
            let given = header.get(column).map(|name| one_line(name)).unwrap_or_default();
            let mut name = if given.is_empty() { format!("Column {}", column + 1) } else { given };
            while !taken.insert(name.clone()) {
                name = format!("{name} ({})", column + 1);
            }
            self.columns.push(name);
        }
    }

    /// A title fills fewer cells than the rows of the table do.
    fn first_full_row(&self) -> usize {
        let top = &self.rows[..self.rows.len().min(TOP_ROWS)];
        let width = top.iter().map(|row| filled(row).count()).max().unwrap_or(0);
        if width <= 1 {
            return self.header_of_one_column(top).unwrap_or(0);
        }
        let is_full = |at: &usize| filled(&top[*at]).count() * 2 > width;
        let known = |at: usize| filled(&top[at]).filter(|cell| names::is_known_name(cell)).count();
        let first = (0..top.len()).find(is_full).unwrap_or(0);
        if let Some(at) =
            (0..first).find(|&at| known(at) > 1 || known(at) == filled(&top[at]).count())
        {
            return at;
        }
        // "Exported on, 5 March" may fill most of a narrow table's width.
        let is_wider = |at: usize| filled(&top[at]).count() > filled(&top[first]).count();
        let is_better = |&at: &usize| {
            (known(at) > 1 || is_wider(at))
                && known(at) > known(first)
                && !filled(&top[at]).any(is_figure)
        };
        (first..top.len()).find(is_better).unwrap_or(first)
    }

    /// Here a title is as wide as the header and the answers, so only their wording tells.
    fn header_of_one_column(&self, top: &[Vec<String>]) -> Option<usize> {
        let cells: Vec<&str> = top.iter().flat_map(|row| filled(row)).collect();
        let is_question = |cell: &str| cell.ends_with(['?', '？']);
        let is_label = |cell: &str| {
            let mut words = names::words(cell);
            match (words.next(), words.next_back()) {
                _ if is_question(cell) => cells.iter().filter(|it| is_question(it)).count() == 1,
                // "Customer comment", but not "No comment".
                (Some(first), Some(last)) => first != "no" && names::is_text_name(&last),
                // "Q1".
                _ => cell.contains(|c: char| c.is_ascii_digit()),
            }
        };
        let is_title = |at: usize| !cells[at].ends_with(['.', '!', '。']) && !self.is_header(at);
        let mut places = 0..cells.len().min(4);
        places.clone().find(|&at| names::is_text_name(cells[at])).or_else(|| {
            places.find(|&at| !is_title(at)).filter(|&at| is_label(cells[at]) && self.is_header(at))
        })
    }

    fn is_header(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let below: Vec<_> =
            self.rows[at + 1..].iter().filter(|other| *other != row).take(TOP_ROWS).collect();
        let (mut for_header, mut for_data) = (0, 0);
        for (column, cell) in row.iter().map(|cell| cell.trim()).enumerate() {
            let values: Vec<&str> =
                below.iter().filter_map(|row| filled(row.get(column..=column)?).next()).collect();
            let mostly = |test: &dyn Fn(&str) -> bool| {
                values.iter().filter(|value| test(value)).count() * 2 > values.len()
            };
            let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
            let words = cell.split_whitespace().count();
            let is_named =
                names::words(cell).next_back().is_some_and(|it| names::is_known_name(&it));
            if cell.is_empty() {
                continue;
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
        for_header > for_data || for_data == 0 && row.len() > 1
    }
}
