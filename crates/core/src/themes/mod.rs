//! Themes of passages, and links between themes and between documents (Njike-Fotzo & Gallinari).
//!
//! Each document falls into parts, which the paper calls its themes. The parts of all documents
//! are clustered into the collection's themes, at several scales, and those are linked in one of
//! three ways.

mod annotation;
mod em;
mod keywords;
mod linking;
mod parts;
mod related;
mod scales;
mod segmentation;
#[cfg(test)]
mod tests;

pub use annotation::Annotation;
pub use related::{Related, Relative};

use crate::clustering::{Matrix, Point};
use crate::naming::name_themes;
use crate::nesting::Units;
use crate::{Corpus, Counting, DocId, Progress, Settings, Stage, Tables};
use parts::Parts;
use scales::Scales;

/// The themes of some documents. Its size is linear in theirs.
pub struct Themes {
    /// The documents, copies included.
    scope: Vec<DocId>,
    counting: Counting,
    parts: Parts,
    /// Each part's meaning.
    points: Vec<Point>,
    scales: Scales,
}

impl Themes {
    /// Finds the themes of the documents in `scope` (ascending).
    pub fn find(
        corpus: &Corpus,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Self {
        progress(Stage::Grouping, 0.0);
        let (parts, rows) = Parts::of(corpus, &corpus.distinct(scope));
        progress(Stage::Grouping, 0.2);
        let matrix = Matrix::new(rows);
        let mut points = matrix.embed();
        parts.add_context(&mut points);
        progress(Stage::Grouping, 0.6);
        let cells = scales::cells(&parts, &points, settings.detail);
        progress(Stage::Naming, 0.0);
        let themes = name_themes(corpus, &parts.passages, &cells, &matrix, settings, tables);
        drop(matrix);
        let counting = Units::choose(corpus, scope).counting();
        let units: Vec<_> = parts.units(counting).collect();
        let scales = Scales::new(themes.unwrap_or_default(), cells, &units);
        Self { scope: scope.to_vec(), counting, parts, points, scales }
    }
}
