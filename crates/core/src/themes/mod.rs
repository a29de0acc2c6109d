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

use std::sync::Arc;

use crate::levels::{Ground, Grounds};
use crate::nesting::Units;
use crate::{BuildError, Corpus, Counting, DocId, Progress, Settings, Stage, Tables};
use parts::Parts;
use scales::Scales;

/// The themes of some documents. Its size is linear in theirs.
pub struct Themes {
    /// The documents, copies included.
    scope: Vec<DocId>,
    counting: Counting,
    parts: Parts,
    /// Its texts are the parts.
    ground: Arc<Ground>,
    scales: Scales,
}

impl Themes {
    /// Finds the themes of the documents in `scope` (ascending).
    pub(crate) fn find(
        grounds: &Grounds,
        corpus: &Corpus,
        scope: &[DocId],
        settings: &Settings,
        tables: &Tables,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let documents = corpus.distinct(scope);
        let rarity = parts::rarity(corpus, &documents);
        let divide = || parts::divide(corpus, &documents, &rarity);
        let ground = grounds.get(corpus, scope, divide, (settings, tables), progress)?;
        progress(Stage::Naming, 0.0);
        let scales = Scales::find(corpus, &ground, settings.detail);
        let parts = Parts::new(corpus, ground.texts.clone(), rarity);
        let counting = Units::choose(corpus, scope).counting();
        Ok(Self { scope: scope.to_vec(), counting, parts, ground, scales })
    }
}
