//! The tables that CSV and XLSX hold, made a row at a time.

mod codebook;
mod concepts;
mod pairs;
mod rows;

use std::borrow::Cow;

use topicary_core::CellKind;

pub(super) use codebook::Codebook;
pub(super) use concepts::Concepts;
pub(super) use pairs::Pairs;
pub(super) use rows::Rows;

/// Between the items of a list in one cell.
const LIST_SEPARATOR: &str = "; ";

pub(super) type Cells<'a> = Vec<Cow<'a, str>>;

pub(super) trait Table {
    fn header(&self) -> Cells<'_>;

    /// Each is as long as the header.
    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_>;

    /// For each row, what a spreadsheet held in those of its first cells that came from one.
    fn kinds(&self) -> Box<dyn Iterator<Item = Vec<Option<CellKind>>> + '_> {
        Box::new(std::iter::repeat_with(Vec::new))
    }
}

/// A header, and then the rows.
impl Table for &[Vec<String>] {
    fn header(&self) -> Cells<'_> {
        self.first().into_iter().flatten().map(Into::into).collect()
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Cells<'_>> + '_> {
        Box::new(self.iter().skip(1).map(|line| line.iter().map(Into::into).collect()))
    }
}
