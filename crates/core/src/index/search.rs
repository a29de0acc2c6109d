//! Ranks documents for a query by BM25.

use super::context::expansion;
use super::matching::Matched;
use super::pattern::Pattern;
use super::query::Query;
use crate::{BuildError, Corpus, DocId, PassageId, TermId, WordId};

const K1: f32 = 1.2;
const B: f32 = 0.75;

/// What a query found.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The best documents, best first.
    pub hits: Vec<Hit>,
    /// How many documents match in all.
    pub matches: usize,
    /// The query's own words, in ascending order.
    pub words: Vec<WordId>,
    /// The terms that local context analysis relates to the query, best first.
    pub terms: Vec<TermId>,
    /// What to highlight, and whether only in titles.
    pub(super) wanted: Vec<(Pattern, bool)>,
}

/// One document of [`Results`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The document.
    pub document: DocId,
    /// Its BM25 score.
    pub score: f32,
    /// Its passage that best matches the query.
    pub passage: PassageId,
}

impl Results {
    /// The hits' documents in ascending order.
    pub fn scope(&self) -> Vec<DocId> {
        let mut scope: Vec<DocId> = self.hits.iter().map(|hit| hit.document).collect();
        scope.sort_unstable();
        scope
    }
}

/// The best `limit` documents for a [`Query`].
pub fn search(corpus: &Corpus, query: &str, limit: usize) -> Result<Results, BuildError> {
    search_within(corpus, &corpus.document_ids(), query, limit)
}

/// As [`search`], among the documents of `scope`.
pub fn search_within(
    corpus: &Corpus,
    scope: &[DocId],
    query: &str,
    limit: usize,
) -> Result<Results, BuildError> {
    let query = Query::parse(query)?;
    let Matched { passes, wanted } = Matched::new(corpus, &query);
    let mut allowed: Vec<DocId> = scope.iter().copied().filter(|it| passes[it.index()]).collect();
    let spellings = &corpus.postings().spellings;
    let mut words: Vec<WordId> = wanted.iter().flat_map(|it| it.0.words(spellings)).collect();
    words.sort_unstable();
    words.dedup();

    let weights: Vec<(WordId, f32)> = words.iter().map(|&word| (word, idf(corpus, word))).collect();
    let scores = scores(corpus, &weights);
    let matches = allowed.len();
    allowed.sort_by(|a, b| scores[b.index()].total_cmp(&scores[a.index()]).then(a.cmp(b)));
    let hit = |&document: &DocId| {
        Some(Hit {
            document,
            score: scores[document.index()],
            passage: best_passage(corpus, document, &weights)?,
        })
    };
    let hits: Vec<Hit> = allowed.iter().take(limit).filter_map(hit).collect();
    if hits.is_empty() {
        return Err(BuildError::NoMatch(query.text));
    }
    Ok(Results { terms: expansion(corpus, &hits, &words), hits, matches, words, wanted })
}

fn idf(corpus: &Corpus, word: WordId) -> f32 {
    let (all, with) = (corpus.documents().len() as f32, corpus.postings().of(word).len() as f32);
    libm::logf(1.0 + (all - with + 0.5) / (with + 0.5))
}

fn scores(corpus: &Corpus, weights: &[(WordId, f32)]) -> Vec<f32> {
    let mean_length = corpus.text.words.tokens.len() as f32 / corpus.documents().len() as f32;
    let mut scores = vec![0.0; corpus.documents().len()];
    for &(word, idf) in weights {
        for &(document, uses) in corpus.postings().of(word) {
            scores[document.index()] +=
                idf * saturated(uses, corpus.length(document) as f32 / mean_length);
        }
    }
    scores
}

pub(super) fn saturated(uses: u32, relative_length: f32) -> f32 {
    uses as f32 * (K1 + 1.0) / (uses as f32 + K1 * (1.0 - B + B * relative_length))
}

fn best_passage(corpus: &Corpus, document: DocId, weights: &[(WordId, f32)]) -> Option<PassageId> {
    let (postings, mut uses) = (corpus.postings(), vec![0; weights.len()]);
    corpus.best_passage_by(document, |passage| {
        uses.fill(0);
        let words = corpus
            .text
            .words
            .tokens_in(passage)
            .iter()
            .flat_map(|&token| postings.spellings.words(token));
        words
            .filter_map(|word| weights.binary_search_by_key(&word, |(it, _)| *it).ok())
            .for_each(|at| uses[at] += 1);
        weights.iter().zip(&uses).map(|((_, idf), &uses)| idf * saturated(uses, 1.0)).sum()
    })
}
