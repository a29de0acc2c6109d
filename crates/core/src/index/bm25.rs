//! Scores documents and passages for weighted words (Robertson & Zaragoza 2009).

use std::collections::BTreeMap;

use crate::base::ranking::best;
use crate::{Corpus, DocId, PassageId, WordId};

const K1: f32 = 1.2;
const B: f32 = 0.75;

/// Words in ascending order, each with how much it counts beyond its rarity.
#[derive(Clone, Default)]
pub(super) struct Weights(Vec<(WordId, f32)>);

impl FromIterator<(WordId, f32)> for Weights {
    fn from_iter<I: IntoIterator<Item = (WordId, f32)>>(weighted: I) -> Self {
        let mut sums = BTreeMap::new();
        for (word, weight) in weighted {
            *sums.entry(word).or_default() += weight;
        }
        Self(sums.into_iter().collect())
    }
}

impl Weights {
    /// The `count` words that say most of some documents, each of which has a weight.
    pub fn typical_of(corpus: &Corpus, documents: &[(f32, DocId)], count: usize) -> Self {
        let shares = documents.iter().flat_map(|&(weight, document)| {
            let share = weight / corpus.length(document) as f32;
            let words = corpus.passages(document).flat_map(|passage| corpus.words_in(passage));
            words.map(move |word| (word, share))
        });
        let Self(shares) = shares.collect();
        let leads_on =
            |&(_, (word, _)): &(usize, &(WordId, f32))| corpus.postings().of(*word).len() > 1;
        let telling = shares.iter().enumerate().filter(leads_on);
        let telling = telling.map(|(at, &(word, share))| (share * idf(corpus, word), at));
        best(telling, count).into_iter().map(|(_, at)| shares[at]).collect()
    }

    /// Its words, with weights that add up to `total`.
    pub fn scaled_to(&self, total: f32) -> impl Iterator<Item = (WordId, f32)> {
        let sum = self.total();
        self.0.iter().map(move |&(word, weight)| (word, weight * total / sum))
    }

    pub fn total(&self) -> f32 {
        self.0.iter().map(|(_, weight)| weight).sum()
    }

    pub fn words(&self) -> Vec<WordId> {
        self.0.iter().map(|&(word, _)| word).collect()
    }

    /// By document.
    pub fn scores(&self, corpus: &Corpus) -> Vec<f32> {
        let mean_length = corpus.text.words.tokens.len() as f32 / corpus.documents().len() as f32;
        let mut scores = vec![0.0; corpus.documents().len()];
        for &(word, weight) in &self.0 {
            let weight = weight * idf(corpus, word);
            for &(document, uses) in corpus.postings().of(word) {
                scores[document.index()] +=
                    weight * saturated(uses, corpus.length(document) as f32 / mean_length);
            }
        }
        scores
    }

    pub fn best_passage(&self, corpus: &Corpus, document: DocId) -> Option<PassageId> {
        let (spellings, mut found) = (&corpus.postings().spellings, Vec::new());
        corpus.best_passage_by(document, |passage| {
            let words =
                corpus.text.words.tokens_in(passage).iter().flat_map(|&it| spellings.words(it));
            found.clear();
            found.extend(
                words.filter_map(|word| self.0.binary_search_by_key(&word, |it| it.0).ok()),
            );
            found.sort_unstable();
            let score = |uses: &[usize]| {
                let (word, weight) = self.0[uses[0]];
                weight * idf(corpus, word) * saturated(uses.len() as u32, 1.0)
            };
            found.chunk_by(|a, b| a == b).map(score).sum()
        })
    }
}

/// The `count` of some documents with the greatest scores, greatest first.
pub(super) fn leading(scores: &[f32], among: &[DocId], count: usize) -> Vec<(f32, DocId)> {
    let scored = among.iter().map(|document| (scores[document.index()], document.index()));
    best(scored, count).into_iter().map(|(score, at)| (score, DocId::at(at))).collect()
}

fn idf(corpus: &Corpus, word: WordId) -> f32 {
    let (all, with) = (corpus.documents().len() as f32, corpus.postings().of(word).len() as f32);
    libm::logf(1.0 + (all - with + 0.5) / (with + 0.5))
}

pub(super) fn saturated(uses: u32, relative_length: f32) -> f32 {
    uses as f32 * (K1 + 1.0) / (uses as f32 + K1 * (1.0 - B + B * relative_length))
}
