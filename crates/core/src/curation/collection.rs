use crate::{Corpus, DocId, TermId, index};

/// The terms that a search highlights come from this many of its best matches.
const HIGHLIGHTED_FROM: usize = 100;

/// Documents, and the terms to highlight in them.
pub(super) type Matches = (Vec<DocId>, Vec<TermId>);

/// What the search of a concept that the user adds is run on.
pub trait Collection {
    /// The documents that match, in any order, and the terms to highlight in them.
    fn matches(&self, query: &str) -> (Vec<DocId>, Vec<TermId>);
}

impl Collection for Corpus {
    fn matches(&self, query: &str) -> Matches {
        // A query that nothing matches today leaves an empty concept, which new documents may fill.
        let documents = index::matching(self, &index::Query::lenient(query));
        let Ok(mut results) = index::search(self, &index::Query::mended(query), HIGHLIGHTED_FROM)
        else {
            return (documents, Vec::new());
        };
        results.terms.retain(|&id| self.term_words(id).all(|word| results.words.contains(&word)));
        (documents, results.terms)
    }
}
