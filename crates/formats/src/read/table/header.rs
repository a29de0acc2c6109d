//! Finds the rows that name the columns, below any title, or sees that there are none.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Line, Table, filled, names};
use crate::read::{Columns, ReadError, Reading, markup::plain, words::one_line};

impl Table {
    /// Leaves only the data in the rows, and names the columns. `wanted` overrides each guess.
    pub fn find_header(
        &mut self,
        wanted: &Columns,
        reading: &mut Reading,
    ) -> Result<(), ReadError> {
        self.remember_edges();
        if wanted.header.is_none()
            && !wanted.names_rows()
            && let Some(turned) = self.turned(reading)?
        {
            *self = Self { edges: std::mem::take(&mut self.edges), ..turned };
            return Ok(());
        }
        let rows_before = |number: u32| self.rows.partition_point(|row| row.number < number);
        let span = match (wanted.header, wanted.header_rows) {
            (Some(false), _) => None,
            (_, Some([first, last])) => {
                Some(rows_before(first.min(last))..rows_before(first.max(last).saturating_add(1)))
            }
            (stated, None) => self.guess_header(stated, wanted.first_row.map(rows_before)),
        };
        self.has_header = Some(span.is_some());
        if let Some(span) = span {
            self.header = self.rows.drain(..span.end).skip(span.start).collect();
            if wanted.header_rows.is_none() {
                self.note_rows_above(span.start, reading);
            }
        }
        self.clean_body(wanted, reading);
        self.name_columns();
        Ok(())
    }

    /// With a row for each record, if it has the names of the fields down its first column.
    fn turned(&self, reading: &mut Reading) -> Result<Option<Self>, ReadError> {
        if self.has_a_row_for_each_field() {
            self.with_a_row_for_each_record().map(Some)
        } else if self.has_a_column_for_each_record() {
            let note =
                "Took each column for a record. If each row is one, say that it has a header.";
            reading.doubt(note.into());
            self.transposed().map(Some)
        } else {
            Ok(None)
        }
    }

    fn note_rows_above(&self, count: usize, reading: &mut Reading) {
        let rows = if count == 1 { "the row".to_owned() } else { format!("the {count} rows") };
        match self.header.first().map(|row| &row[..]) {
            Some([name]) if count == 0 && !names::has_known_word(name) && !names::asks(name) => {
                reading.notes.push(format!("Took “{name}” for the header."));
            }
            _ if count == 0 => {}
            Some([name]) => {
                reading
                    .notes
                    .push(format!("Took “{name}” for the header, and left out {rows} above it."));
            }
            _ => reading.notes.push(format!("Left out {rows} above the header.")),
        }
    }

    /// `data` is where the user says that the data starts.
    fn guess_header(&self, stated: Option<bool>, data: Option<usize>) -> Option<Range<usize>> {
        let at = Some(self.first_full_row()).filter(|&at| at < self.rows.len())?;
        let span = match (0..=at).find(|&top| self.has_parts_under(top)) {
            Some(top) => Some(top..top + 2),
            None if !self.has_questions_under(at) && self.has_names_under(at) => {
                let has_codes = filled(&self.rows[at]).all(|name| !name.contains(' '));
                Some(at + usize::from(!has_codes)..at + 2)
            }
            None => (stated.unwrap_or_else(|| self.is_header(at)))
                .then(|| at..at + 1 + usize::from(self.has_questions_under(at))),
        };
        match (span, data) {
            (span, None) => span,
            (Some(span), Some(data)) if span.start < data => Some(span.start..span.end.min(data)),
            (_, Some(data)) => data.checked_sub(1).map(|last| last..data),
        }
    }

    /// Joins the header's rows: "Which did you use? - Cafe".
    fn name_columns(&mut self) {
        let mut header: Vec<&Line> =
            self.header.iter().filter(|it| !it.describes_columns()).collect();
        // Short names over a row of questions say nothing more.
        if let [upper, lower] = header[..]
            && (0..upper.len()).all(|at| !upper.cell(at).is_empty() && !lower.cell(at).is_empty())
            && filled(upper).filter(|name| name.contains(' ')).count() * 2 < upper.len()
        {
            header.remove(0);
        }
        let width = self.rows.iter().chain(&self.header).map(|row| row.len()).max().unwrap_or(0);
        let (mut taken, mut over) = (FxHashSet::default(), vec![""; header.len()]);
        for column in 0..width {
            // A name stands over the blanks to its right, as far as something is under them.
            match header.iter().position(|row| !row.cell(column).is_empty()) {
                Some(top) => (top..header.len()).for_each(|at| over[at] = header[at].cell(column)),
                None => over.fill(""),
            }
            let mut parts: Vec<&str> = over.iter().copied().filter(|it| !it.is_empty()).collect();
            parts.dedup();
            if parts.len() > 1 {
                parts.pop_if(|last| names::is_kind_of_answer(last));
            }
            let given = one_line(&plain(&parts.join(" - ")));
            let mut name = if given.is_empty() { format!("Column {}", column + 1) } else { given };
            while !taken.insert(name.clone()) {
                name = format!("{name} ({})", column + 1);
            }
            self.columns.push(name);
        }
    }
}
