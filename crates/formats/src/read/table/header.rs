//! Finds the rows that name the columns, below any title, or sees that there are none.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::{Line, TOP_ROWS, Table, body::starts_with_units, filled, names, profile::is_figure};
use crate::read::{
    Columns, ReadError, Reading,
    markup::plain,
    words::{has_digit, letters, one_line},
};

impl Table {
    /// Leaves only the data in the rows, and names the columns. `wanted` overrides each guess.
    pub fn find_header(
        &mut self,
        wanted: &Columns,
        reading: &mut Reading,
    ) -> Result<(), ReadError> {
        if wanted.header.is_none() && !wanted.names_rows() && self.has_a_row_for_each_field() {
            *self = std::mem::take(self).with_a_row_for_each_record()?;
            return Ok(());
        }
        self.remember_edges();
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

    fn note_rows_above(&self, count: usize, reading: &mut Reading) {
        let rows = if count == 1 { "the row".to_owned() } else { format!("the {count} rows") };
        match self.header.first().map(|row| &row[..]) {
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

    /// Whether the next row names the parts of this one's questions: it is blank over a column that
    /// every record fills, and has labels where this one is blank or only tells the kind of answer.
    fn has_parts_under(&self, top: usize) -> bool {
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
    fn has_questions_under(&self, top: usize) -> bool {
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
    fn has_names_under(&self, top: usize) -> bool {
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

    /// A title fills fewer cells than the rows of the table do.
    fn first_full_row(&self) -> usize {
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
        (first..top.len()).find(is_better).unwrap_or(first)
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

    fn is_header(&self, at: usize) -> bool {
        let (for_header, for_data) = self.votes(at);
        for_header > for_data || for_data == 0 && self.rows[at].len() > 1
    }

    /// How much a row's cells speak for its being a header, and for its being data.
    fn votes(&self, at: usize) -> (u32, u32) {
        let row = &self.rows[at];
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
