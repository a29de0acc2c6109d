//! Finds the row that names the columns, below any title, or sees that there is none.

use rustc_hash::FxHashSet;

use super::{Table, names, profile::is_figure};
use crate::read::{
    Reading,
    prose::{includes, letters, one_line},
    reading::numbered,
};

/// How far down the header may be, and how many rows show what data looks like.
const TOP_ROWS: usize = 20;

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
                reading.notes.push(format!("Left out {rows} above the header."));
            }
            // Exports that were joined end to end repeat it.
            self.rows.retain(|row| *row != header);
            header = self.take_questions(&header).unwrap_or(header);
            self.mend_long_rows(&header, reading);
            if self.rows.pop_if(|row| is_total(row)).is_some() {
                reading.notes.push("Left out the row of totals.".into());
            }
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

    /// A separator in text that lacks its quotation marks gives a row more cells than the header.
    fn mend_long_rows(&mut self, header: &[String], reading: &mut Reading) {
        let Some((separator, last)) = self.separator.zip(header.last()) else { return };
        let long: Vec<usize> =
            (0..self.rows.len()).filter(|&at| self.rows[at].len() > header.len()).collect();
        let goes_on =
            |&at: &usize| self.rows[at][header.len()..].iter().all(|it| it.starts_with([' ', '0']));
        if names::is_text_name(last) && long.iter().all(goes_on) {
            for at in long {
                let whole = self.rows[at].split_off(header.len() - 1).join(&separator.to_string());
                self.rows[at].push(whole);
            }
        } else if !long.is_empty() && long.len() * 2 < self.rows.len() {
            let rows = numbered("data row", &long.iter().map(|at| at + 1).collect::<Vec<_>>());
            reading.lose(format!(
            "Found more cells than columns in {rows}. Put quotation marks around text that has “{separator}” in it."
        ));
        }
    }

    /// Survey tools put the questions under a row of short names, and may add a row of JSON.
    fn take_questions(&mut self, header: &[String]) -> Option<Vec<String>> {
        let respells = |(name, cell): &(&String, &String)| {
            !letters(name).is_empty() && letters(name) == letters(cell)
        };
        let is_second_header = header.iter().zip(self.rows.first()?).filter(respells).count() > 1;
        let questions = is_second_header.then(|| self.rows.remove(0))?;
        self.rows.retain(|row| !row[0].starts_with("{\"ImportId\""));
        Some(questions)
    }

    /// A title fills fewer cells than the rows of the table do.
    fn first_full_row(&self) -> usize {
        let top = &self.rows[..self.rows.len().min(TOP_ROWS)];
        let width = top.iter().map(|row| filled(row).count()).max().unwrap_or(0);
        let is_full = |at: &usize| filled(&top[*at]).count() * 2 > width;
        let known = |at: usize| filled(&top[at]).filter(|cell| names::is_known_name(cell)).count();
        let first = (0..top.len()).find(is_full).unwrap_or(0);
        if top.is_empty() || width == 1 {
            return (0..top.len().min(4)).find(|&at| names::is_text_name(&top[at][0])).unwrap_or(0);
        }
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

    fn is_header(&self, at: usize) -> bool {
        let row = &self.rows[at];
        let below = self.rows[at + 1..].iter().filter(|other| *other != row).take(TOP_ROWS);
        let (mut for_header, mut for_data) = (0, 0);
        for (column, cell) in row.iter().map(|cell| cell.trim()).enumerate() {
            let values: Vec<&str> =
                below.clone().filter_map(|row| filled(row.get(column..=column)?).next()).collect();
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

fn is_total(row: &[String]) -> bool {
    includes("total totals grandtotal sum summe gesamt", &letters(&row[0]))
        && filled(row).skip(1).all(is_figure)
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
}
