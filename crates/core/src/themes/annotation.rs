//! Which passages of a document belong to which theme.

use std::ops::Range;

use super::Themes;
use crate::{Corpus, DocId, Node, PassageId};

/// One part of a document: passages on one subject, not always next to each other.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation<'a> {
    /// In the order of the text.
    pub passages: Vec<PassageId>,
    /// Its themes from the broadest to the finest, without their documents and links. None, if it
    /// shares no telling word with the rest of the collection.
    pub themes: Vec<&'a Node>,
}

impl Themes {
    /// A document's parts, in the order that they start. None if it is outside the scope.
    pub fn annotate(&self, corpus: &Corpus, document: DocId) -> Vec<Annotation<'_>> {
        let own: Vec<PassageId> = corpus.passages(document).collect();
        let annotation = |part: usize| {
            let themes = self.scales.of_part(part).iter().map(|&at| &self.scales.themes[at].node);
            let themes = themes.collect();
            // A near copy takes the themes of the passages that stand at the same places.
            let first = corpus.passages(self.parts.documents[part]).next().unwrap_or_default();
            let places =
                self.parts.texts.passages.get(part).iter().map(|id| id.index() - first.index());
            Annotation { passages: places.filter_map(|at| own.get(at).copied()).collect(), themes }
        };
        self.parts_for(corpus, document).map(annotation).collect()
    }

    /// The parts of the document, or of the copy of it that was analysed.
    pub(super) fn parts_for(&self, corpus: &Corpus, document: DocId) -> Range<usize> {
        let is_copy = |other: &&DocId| corpus.original(**other) == corpus.original(document);
        self.scope.iter().find(is_copy).map_or(0..0, |&first| self.parts.of_document(first))
    }
}
