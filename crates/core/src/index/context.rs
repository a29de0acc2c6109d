//! Local context analysis (Xu & Croft 1996): the terms that stand near all of a query's words in
//! its best passages.

use rustc_hash::FxHashMap;

use super::Hit;
use crate::base::ranking::best;
use crate::{Corpus, PassageId, TermId, WordId};

/// Their n, δ and number of concepts.
const PASSAGES: usize = 100;
const DELTA: f32 = 0.1;
const CONCEPTS: usize = 70;
/// Their passages have 300 words, so ours take in their neighbours up to that size.
const PASSAGE_WORDS: usize = 300;

pub(super) fn expansion(corpus: &Corpus, hits: &[Hit], words: &[WordId]) -> Vec<TermId> {
    let (postings, top) = (corpus.postings(), &hits[..hits.len().min(PASSAGES)]);
    // For each term and query word: the sum over passages of the product of their uses.
    let mut together = FxHashMap::<TermId, Vec<u32>>::default();
    for hit in top {
        let mut uses = vec![0; words.len()];
        for passage in corpus.around(hit.passage) {
            let own = corpus
                .text
                .words
                .tokens_in(passage)
                .iter()
                .flat_map(|&token| postings.spellings.words(token));
            own.filter_map(|word| words.binary_search(&word).ok()).for_each(|at| uses[at] += 1);
        }
        for &term in corpus.around(hit.passage).flat_map(|passage| corpus.fresh_terms_in(passage)) {
            let sums = together.entry(term).or_insert_with(|| vec![0; words.len()]);
            sums.iter_mut().zip(&uses).for_each(|(sum, uses)| *sum += uses);
        }
    }

    let idf = |documents: usize| {
        (libm::log10f(corpus.documents().len() as f32 / documents.max(1) as f32) / 5.0).min(1.0)
    };
    let word_idfs: Vec<f32> = words.iter().map(|&word| idf(postings.of(word).len())).collect();
    let belief = |(term, sums): (TermId, Vec<u32>)| {
        let scale = idf(corpus.documents_with(term).len()) / libm::logf(top.len().max(2) as f32);
        let factors = sums
            .iter()
            .zip(&word_idfs)
            .map(|(&sum, idf)| idf * libm::logf(DELTA + libm::logf(sum as f32 + 1.0) * scale));
        (factors.sum::<f32>(), term.index())
    };
    let beliefs = together.into_iter().filter(|_| !words.is_empty()).map(belief);
    best(beliefs, CONCEPTS).into_iter().map(|(_, term)| TermId::at(term)).collect()
}

impl Corpus {
    /// A passage and as many of its neighbours in the document as make about 300 words.
    pub(crate) fn around(&self, passage: PassageId) -> impl Iterator<Item = PassageId> {
        let document = self.passage(passage).document;
        let span = self.text.words.span(passage);
        let reach = PASSAGE_WORDS.saturating_sub(span.len()) / 2;
        let (from, to) = (span.start.saturating_sub(reach), span.end + reach);
        self.passages(document).filter(move |&other| {
            let other = self.text.words.span(other);
            other.end > from && other.start < to
        })
    }
}
