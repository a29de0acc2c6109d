//! Leaves only whole records under a table's header.

use super::{Line, TOP_ROWS, Table, filled, profile::is_figure};
use crate::read::{Columns, Reading};

impl Table {
    pub(super) fn clean_body(&mut self, wanted: &Columns, reading: &mut Reading) {
        let last_in_file = self.rows.last().map(|row| row.number);
        let chosen = wanted.first_row.unwrap_or(0)..=wanted.last_row.unwrap_or(u32::MAX);
        self.rows.retain(|row| chosen.contains(&row.number));
        if !self.header.is_empty() {
            if self.header.len() > 1 && self.rows.first().is_some_and(Line::describes_columns) {
                self.header.push(self.rows.remove(0));
            }
            // Exports that were joined end to end repeat it.
            self.rows.retain(|row| self.header.iter().take(3).all(|it| it[..] != row[..]));
            self.mend_long_rows(reading);
            if wanted.last_row.is_none() {
                self.drop_footer(reading);
            }
            self.mend_broken_rows(reading);
            if wanted.first_row.is_none() && starts_with_units(&self.rows) {
                self.rows.remove(0);
                reading.notes.push("Left out the row of units.".into());
            }
        }
        if self.stops_short && self.rows.last().map(|row| row.number) == last_in_file {
            reading.lose("Its last row lacks cells, so the file may be cut short.".into());
        }
    }

    fn drop_footer(&mut self, reading: &mut Reading) {
        let footer = self.rows.split_off(self.rows.len() - self.footer_length());
        reading.notes.extend(match &footer[..] {
            [] => None,
            [only] if only.is_total() => Some("Left out the row of totals.".into()),
            [first, ..] => Some(format!(
                "Took the rows from {} on for a footer, and left them out.",
                first.number
            )),
        });
    }
}

impl Line {
    /// Whether its cells are JSON objects, as survey tools put under their questions.
    pub(super) fn describes_columns(&self) -> bool {
        self.cell(0).starts_with("{\"")
            && filled(self).filter(|it| it.starts_with('{')).count() * 3 >= self.len()
    }
}

/// Whether the first row has a unit over some column of figures, and nothing that a record would.
pub(super) fn starts_with_units(rows: &[Line]) -> bool {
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
