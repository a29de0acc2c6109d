use std::ops::Range;
use std::sync::Arc;

use topicary_core::index;
use topicary_core::{Built, Corpus, DocId, Language, Node, TermId};

use crate::browser::{Highlighter, Mention};

/// Finds concepts through the corpus's index, with every variant that the analysis found.
pub struct IndexHighlighter {
    pub corpus: Arc<Corpus>,
    /// Its query's words are highlighted everywhere, and that ranking serves while no concept does.
    pub built: Arc<Built>,
}

fn terms(concepts: &[&Node]) -> Vec<TermId> {
    concepts.iter().flat_map(|concept| &concept.terms).copied().collect()
}

fn widen(bytes: Range<u32>) -> Range<usize> {
    bytes.start as usize..bytes.end as usize
}

impl From<index::Mention> for Mention {
    fn from(found: index::Mention) -> Self {
        Self { in_title: found.in_title, bytes: widen(found.bytes) }
    }
}

impl Highlighter for IndexHighlighter {
    fn language(&self, document: DocId) -> Option<Language> {
        Some(self.corpus.language(document))
    }

    fn mentions(&self, document: DocId, concepts: &[&Node]) -> Vec<Mention> {
        let mut found = self.corpus.mentions(document, &terms(concepts));
        if let Some(results) = &self.built.results {
            found.extend(self.corpus.mentions_of_query(document, results));
            found.sort_by_key(|found| (found.passage, found.bytes.start));
            found.dedup_by(|next, first| {
                next.passage == first.passage && next.bytes.end <= first.bytes.end
            });
        }
        found.into_iter().map(Into::into).collect()
    }

    fn best_passage(&self, document: DocId, concepts: &[&Node]) -> Option<Range<usize>> {
        let for_query = || {
            let hit = self.built.results.as_ref()?.hits.iter().find(|hit| hit.document == document);
            hit.map(|hit| hit.passage)
        };
        let best = self.corpus.best_passage(document, &terms(concepts)).or_else(for_query);
        let passage = self.corpus.passage(best?);
        (!passage.in_title).then(|| widen(passage.bytes))
    }

    fn rank(&self, documents: Vec<DocId>, concepts: &[&Node]) -> Vec<DocId> {
        match &self.built.results {
            _ if !concepts.is_empty() => {
                self.corpus.rank_by_terms(&[(&documents, &terms(concepts))]).remove(0)
            }
            Some(results) => {
                let hits = results.hits.iter().map(|hit| hit.document);
                hits.filter(|hit| documents.binary_search(hit).is_ok()).collect()
            }
            None => documents,
        }
    }

    fn matches(&self) -> Option<u32> {
        self.built.results.as_ref().map(|results| results.matches as u32)
    }

    fn by_meaning(&self) -> &[DocId] {
        self.built.results.as_ref().map_or(&[], |results| &results.by_meaning)
    }

    fn frequency(&self, term: &Node) -> Option<u32> {
        term.terms.first().map(|&term| self.corpus.documents_with(term).len() as u32)
    }
}
