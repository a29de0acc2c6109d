//! A table with a row for each field of a record: its label, then its values.

use rustc_hash::FxHashSet;

use super::{Records, TOP_ROWS, Table, filled, names};
use crate::read::{ReadError, words::letters};

impl Table {
    /// Whether the label of a title comes back in the first column, among other fields' labels,
    /// each time with another value.
    pub(super) fn has_a_row_for_each_field(&self) -> bool {
        let top = &self.rows[..self.rows.len().min(10 * TOP_ROWS)];
        let mut titles =
            top.iter().filter(|row| row.len() > 1 && names::is_title_name(row.cell(0)));
        let Some((first, second)) = titles.next().zip(titles.next()) else { return false };
        let between =
            top.iter().filter(|row| (first.number + 1..second.number).contains(&row.number));
        letters(&first[0]) == letters(&second[0])
            && first[1] != second[1]
            && !filled(&top[0]).skip(1).any(names::is_known_name)
            && between.map(|row| row.cell(0)).any(names::is_known_name)
    }

    /// A record ends where one of its labels comes again, or at a blank row before the label that
    /// opened the first.
    pub(super) fn with_a_row_for_each_record(&self) -> Result<Self, ReadError> {
        let mut records = Records::default();
        let mut labels = FxHashSet::default();
        let opening = letters(self.rows[0].cell(0));
        let (mut last_label, mut last_number) = (String::new(), 0);
        for row in &self.rows {
            let label = letters(row.cell(0));
            let opens = label == opening && last_number + 1 < row.number;
            if opens || labels.contains(&label) && label != last_label {
                records.end_record()?;
                labels.clear();
            }
            labels.insert(label.clone());
            (last_label, last_number) = (label, row.number);
            filled(&row[1..]).for_each(|value| records.add(row.cell(0), value));
        }
        records.end_record()?;
        Ok(records.table)
    }
}
