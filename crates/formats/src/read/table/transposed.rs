//! A table with a column for each record, and the names of the fields down its first column.

use rustc_hash::FxHashSet;

use super::{
    Line, Records, TOP_ROWS, Table, filled, names,
    profile::{count_words, is_figure},
};
use crate::read::{
    ReadError,
    words::{has_digit, one_line},
};

/// A table with more rows has its records in them.
const MOST_FIELDS: usize = 10 * TOP_ROWS;

impl Table {
    /// Without any title above them.
    fn fields(&self) -> &[Line] {
        &self.rows[self.rows.iter().take_while(|row| row.len() < 3).count()..]
    }

    /// Whether sentences run along a row, the first column names fields, and the others are alike.
    pub(super) fn has_a_column_for_each_record(&self) -> bool {
        let fields = if self.rows.len() <= MOST_FIELDS { self.fields() } else { &[] };
        let [top, below @ ..] = fields else { return false };
        let mut labels = FxHashSet::default();
        let is_label = |row: &Line| {
            let label = row.cell(0);
            !label.is_empty() && !is_figure(label) && labels.insert(label.to_owned())
        };
        // Two letters are as likely a person's initials as a database's tag.
        let is_name = |cell: &str| {
            (3..=40).contains(&cell.len()) && !has_digit(cell) && names::has_known_word(cell)
        };
        let is_sentence = |cell: &str| count_words(cell) > 3 && !cell.ends_with(['?', '？']);
        let is_code = |cell: &str| has_digit(cell) && count_words(cell) <= 2;
        let has_prose = |row: &&Line| row.share(is_sentence) > 0.5;
        let has_codes = |row: &Line| row.share(is_code) == 1.0 && !row.is_total();
        let names_prose = |row: &Line| is_name(row.cell(0)) || names::asks(row.cell(0));
        let is_wide = top.len() > fields.len();
        let has_fields = fields.iter().filter(has_prose).any(names_prose)
            || is_wide && below.iter().any(|row| has_codes(row) || is_name(row.cell(0)));
        let has_header =
            filled(&top[1..]).any(|it| it.ends_with('?') || !is_sentence(it) && is_name(it));
        has_fields
            && !has_header
            && (is_wide || fields.iter().any(has_codes))
            && fields.iter().any(|row| has_prose(&row))
            && below.iter().all(is_label)
    }

    pub(super) fn transposed(&self) -> Result<Self, ReadError> {
        let (mut records, fields) = (Records::default(), self.fields());
        let label = |row: &Line| Some(one_line(row.cell(0))).filter(|label| !label.is_empty());
        let labels: Vec<String> =
            fields.iter().map(|row| label(row).unwrap_or("Column 1".into())).collect();
        for column in 1..fields.iter().map(|row| row.len()).max().unwrap_or(0) {
            fields.iter().zip(&labels).for_each(|(row, name)| records.add(name, row.cell(column)));
            records.end_record()?;
        }
        Ok(records.table)
    }
}

impl Line {
    /// The share of its values that pass, or 0 if it has fewer than two beside its label.
    fn share(&self, test: impl Fn(&str) -> bool) -> f64 {
        let values = filled(&self[1..]);
        match values.clone().count() {
            0 | 1 => 0.0,
            all => values.filter(|value| test(value)).count() as f64 / all as f64,
        }
    }
}
