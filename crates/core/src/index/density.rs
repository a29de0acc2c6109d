use super::bm25::saturated;
use crate::{Corpus, PassageId, TermId};

/// How much passages say of some terms.
pub(super) struct Density<'a> {
    corpus: &'a Corpus,
    terms: &'a [TermId],
    /// By term, so that most of a passage's terms are passed over at one look.
    is_wanted: Vec<bool>,
    found: Vec<TermId>,
}

impl<'a> Density<'a> {
    pub fn new(corpus: &'a Corpus, terms: &'a [TermId]) -> Self {
        let mut is_wanted = vec![false; corpus.term_count()];
        terms.iter().for_each(|term| is_wanted[term.index()] = true);
        Self { corpus, terms, is_wanted, found: Vec::new() }
    }

    pub fn of(&mut self, passage: PassageId) -> f32 {
        let listed = self.corpus.terms_in(passage).iter();
        self.found.clear();
        self.found.extend(listed.filter(|term| self.is_wanted[term.index()]));
        if self.found.is_empty() {
            return 0.0;
        }
        let uses = |term: &TermId| self.found.iter().filter(|it| *it == term).count() as u32;
        self.terms.iter().map(|term| saturated(uses(term), 1.0)).sum()
    }
}
