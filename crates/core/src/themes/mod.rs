//! Themes of passages, and links between themes and between documents (Njike-Fotzo & Gallinari).
//!
//! Each document falls into parts, which the paper calls its themes. The parts of all documents
//! are clustered into the collection's themes, at several scales, and those are linked in one of
//! three ways.

mod annotation;
mod em;
mod keywords;
mod linking;
mod names;
mod parts;
mod related;
mod scales;
mod segmentation;
#[cfg(test)]
mod tests;

pub use annotation::Annotation;
pub use related::{Related, Relative};

use crate::clustering::{Point, cluster_points, embed};
use crate::{Corpus, DocId, Node, Progress, Settings, Stage, Tables};
use parts::Parts;
use scales::Scales;

/// The themes of some documents. Its size is linear in theirs.
pub struct Themes {
    /// The documents, copies included.
    scope: Vec<DocId>,
    parts: Parts,
    /// Each part's meaning.
    points: Vec<Point>,
    scales: Scales,
    /// Each theme with its name and keywords, but with no documents or links yet.
    nodes: Vec<Node>,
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
        let mut points = embed(&rows);
        drop(rows);
        parts.add_context(&mut points);
        progress(Stage::Grouping, 0.6);
        let clustering = cluster_points(points, scales::finest_count(parts.len(), settings.detail));
        let scales = Scales::new(&scales::without_private(
            clustering.groups,
            &clustering.points,
            &parts.documents,
        ));
        progress(Stage::Naming, 0.0);
        let unnamed = Self {
            scope: scope.to_vec(),
            parts,
            points: clustering.points,
            scales,
            nodes: Vec::new(),
        };
        Self { nodes: unnamed.named(corpus, tables), ..unnamed }
    }
}
