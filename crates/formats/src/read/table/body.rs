//! Leaves only whole records under a table's header.

use super::{TOP_ROWS, Table, filled, names, profile::is_figure};
use crate::read::{
    Reading,
    reading::numbered,
    words::{includes, letters},
};

impl Table {
    /// Returns the header, or the row under it if that names the columns better.
    pub(super) fn clean_body(&mut self, header: Vec<String>, reading: &mut Reading) -> Vec<String> {
        // Exports that were joined end to end repeat it.
        self.rows.retain(|row| *row != header);
        let header = self.take_questions(&header).unwrap_or(header);
        self.mend_long_rows(&header, reading);
        if self.rows.pop_if(|row| is_total(row)).is_some() {
            reading.notes.push("Left out the row of totals.".into());
        }
        if starts_with_units(&self.rows) {
            self.rows.remove(0);
            reading.notes.push("Left out the row of units.".into());
        }
        header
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
            let mark =
                if separator == '\t' { "a tab".into() } else { format!("“{separator}”") };
            reading.lose(format!(
                "Found more cells than columns in {rows}. Put quotation marks around text that \
                 has {mark} in it."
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
}

fn is_total(row: &[String]) -> bool {
    includes("total totals grandtotal sum summe gesamt", &letters(&row[0]))
        && filled(row).skip(1).all(is_figure)
}

/// Whether the first row has a unit over some column of figures, and nothing that a record would.
fn starts_with_units(rows: &[Vec<String>]) -> bool {
    const LONGEST_UNIT: usize = 20;
    let Some((first, below)) = rows.split_first() else { return false };
    let mut has_unit = false;
    for (column, cell) in first.iter().map(|cell| cell.trim()).enumerate() {
        let values = below.iter().take(TOP_ROWS).filter_map(|row| row.get(column..=column));
        let mut values = values.flat_map(filled).peekable();
        let is_over_figures = values.peek().is_some() && values.all(is_figure);
        let is_aside = cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
        let is_value =
            if is_over_figures { is_figure(cell) } else { cell.contains(char::is_alphanumeric) };
        if cell.len() > LONGEST_UNIT || is_value && !is_aside {
            return false;
        }
        has_unit |= is_over_figures && !cell.is_empty();
    }
    has_unit
}
