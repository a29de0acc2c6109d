//! Draws each picture once, from a browser's answer. The page, a picture's own file and the report
//! all show these scenes.

mod by_group;
mod chart;
mod export;
mod graph;
mod over_time;
mod rings;
mod summary;
mod tiles;

pub use by_group::by_group;
pub use chart::Chart;
pub use export::{DrawFigure, Drawn, Figure};
pub use graph::graph;
pub use over_time::over_time;
pub(crate) use over_time::theme_lines;
pub use rings::{ring_labels, ring_links, ring_stretch};
pub use summary::summary;
pub use tiles::{tiles, tiles_note};

use crate::browser::Concept;
use crate::wording::counted;

/// A concept's names and count, for a tooltip.
pub fn caption(concept: &Concept) -> String {
    let english = concept.english.as_ref().map(|it| format!(" ≈ {it}")).unwrap_or_default();
    format!("{}{english}, {}", concept.label, counted(concept.count, "document"))
}
