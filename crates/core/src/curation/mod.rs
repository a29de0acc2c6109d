//! The user's corrections: a list of edits that is applied again to every rebuilt hierarchy.
//!
//! An edit names concepts by key and by their documents, never by position. One that cannot apply
//! changes nothing and is reported. No edit can make a cycle or put a document out of reach.

mod draft;
mod edit;
mod editor;
mod finder;
mod fingerprint;
mod finish;
mod refusal;
mod reshape;
mod spelling;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use edit::{Concept, Edit};
pub use fingerprint::Fingerprint;
pub use refusal::Refusal;

use crate::{Corpus, DocId, Document, Hierarchy, TermId, index};
use editor::Editor;

/// What a hierarchy was built from.
pub trait Collection {
    /// In corpus order.
    fn documents(&self) -> &[Document];

    /// For a concept that the user adds: the documents that match its query, in any order, and
    /// the terms to highlight in them.
    fn matches(&self, query: &str) -> (Vec<DocId>, Vec<TermId>);

    /// What fingerprints know each document by.
    fn hashes(&self) -> Cow<'_, [u32]> {
        fingerprint::hashes(self.documents()).into()
    }
}

impl Collection for Corpus {
    fn documents(&self) -> &[Document] {
        self.documents()
    }

    fn hashes(&self) -> Cow<'_, [u32]> {
        self.hashes.get_or_init(|| fingerprint::hashes(self.documents())).into()
    }

    fn matches(&self, query: &str) -> (Vec<DocId>, Vec<TermId>) {
        // A query that nothing matches today leaves an empty concept, which new documents may fill.
        let Ok(mut results) = index::search(self, &index::Query::mended(query), usize::MAX) else {
            return Default::default();
        };
        results.terms.retain(|&id| self.term_words(id).all(|word| results.words.contains(&word)));
        (results.hits.iter().map(|hit| hit.document).collect(), results.terms)
    }
}

/// A hierarchy with the edits applied.
#[derive(Clone, Debug, PartialEq)]
pub struct Curated {
    /// What the user sees.
    pub hierarchy: Hierarchy,
    /// The edits that do not apply to it, in order.
    pub skipped: Vec<Skipped>,
}

/// An edit that stays in the list but has no effect on this hierarchy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// Its position in the list.
    pub edit: usize,
    /// Why, in words fit to show to a user.
    pub reason: String,
}

/// Applies `edits` in order to a hierarchy as it was built.
pub fn apply(built: &Hierarchy, collection: &dyn Collection, edits: &[Edit]) -> Curated {
    if edits.is_empty() {
        return Curated { hierarchy: built.clone(), skipped: Vec::new() };
    }
    let mut editor = Editor::new(built, collection);
    let skipped = editor.run(edits);
    Curated { hierarchy: editor.finish(), skipped }
}

/// Tries a new edit after `earlier` ones. If it applies, it comes back with what is needed to
/// recognise its concepts after a rebuild, ready to join the list.
pub fn propose(
    built: &Hierarchy,
    collection: &dyn Collection,
    earlier: &[Edit],
    mut edit: Edit,
) -> Result<Edit, Refusal> {
    let mut editor = Editor::new(built, collection);
    editor.run(earlier);
    editor.pin(&mut edit);
    editor.apply(&edit).map(|()| edit)
}
