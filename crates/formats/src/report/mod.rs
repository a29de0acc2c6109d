//! A report as a list of blocks, and the two ways to write it.

pub(crate) mod docx;
pub(crate) mod html;

use crate::figure::Scene;

/// The width that a report's drawings should have, in pixels.
pub const WIDTH: i32 = 640;

/// A document to hand over. All its text is plain.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Its heading.
    pub title: String,
    /// What stands under the heading, a line each.
    pub preface: Vec<String>,
    /// All the rest.
    pub blocks: Vec<Block>,
}

/// A part of a report.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Opens a section.
    Section(String),
    /// Opens a theme.
    Theme {
        /// Its name.
        name: String,
        /// Its size, in words.
        size: String,
        /// Its colour.
        tone: u8,
    },
    /// A paragraph, after a few words in bold, which may be none.
    Paragraph(String, String),
    /// A list.
    List(Vec<String>),
    /// A document's own words.
    Quote {
        /// The words.
        text: String,
        /// Where they are from.
        source: String,
        /// Its theme's colour.
        tone: u8,
    },
    /// A chart.
    Chart {
        /// What it shows.
        title: String,
        /// How to read it.
        note: String,
        /// The chart as it is drawn.
        scene: Scene,
        /// The same as a table, for a word processor.
        table: Table,
    },
}

/// A chart's numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// A name for the labels, and then for each column of cells.
    pub header: Vec<String>,
    /// Its rows.
    pub rows: Vec<Row>,
    /// How to read it.
    pub note: String,
    /// Whether a row's first cell is shown by a bar beside it, and not by its shade.
    pub has_bars: bool,
}

/// A row of a [`Table`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    /// What it is about.
    pub label: String,
    /// Its colour.
    pub tone: u8,
    /// Each cell's text, and its size in thousandths of the largest.
    pub cells: Vec<(String, u32)>,
}
