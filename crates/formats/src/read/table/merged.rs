//! A cell that covers several rows, such as the name of their group, belongs to each of them.

use super::Table;
use crate::read::{ReadError, limits};

/// In bytes. More is a remark, and no label.
const LONGEST: usize = 200;

/// Rows are numbered as a spreadsheet shows them.
#[derive(Clone, Copy, Debug)]
pub struct Merged {
    pub column: usize,
    pub top: u32,
    pub bottom: u32,
}

impl Table {
    /// Says that a cell of the row to come also covers this many below it.
    #[cfg(feature = "office")]
    pub fn merge_down(&mut self, column: usize, rows: u32) {
        let top = self.rows_seen.saturating_add(1);
        self.merged.extend((rows > 0).then_some(Merged {
            column,
            top,
            bottom: top.saturating_add(rows),
        }));
    }

    /// Leaves the `text` columns alone, since what was said once counts once.
    pub(super) fn fill_merged(&mut self, text: &[usize]) -> Result<(), ReadError> {
        let merged = std::mem::take(&mut self.merged);
        for &Merged { column, top, bottom } in merged.iter().filter(|it| !text.contains(&it.column))
        {
            let Ok(at) = self.rows.binary_search_by_key(&top, |row| row.number) else { continue };
            let (value, kind) =
                (self.rows[at].cell(column).to_owned(), self.rows[at].kinds.get(column).copied());
            if value.is_empty() || value.len() > LONGEST {
                continue;
            }
            let below = self.rows[at + 1..].iter_mut();
            for row in below.take_while(|row| row.number <= bottom && row.cell(column).is_empty()) {
                let width = row.len().max(column + 1);
                self.cells += width - row.len();
                if self.cells > limits::TABLE_CELLS {
                    return Err(ReadError::TooManyCells);
                }
                row.cells.resize(width, String::new());
                row.cells[column].clone_from(&value);
                if let Some(kind) = kind {
                    row.kinds.resize(width, kind);
                    row.kinds[column] = kind;
                }
            }
        }
        if !merged.is_empty() {
            self.measure_rows();
        }
        Ok(())
    }
}
