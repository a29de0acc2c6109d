//! Ranks the documents that match a query.

use std::collections::BTreeSet;

use super::bm25::{Weights, leading};
use super::context::expansion;
use super::matching::{Matched, Wanted};
use super::query::Query;
use super::{foreign, nearness};
use crate::meaning::{Meanings, Model};
use crate::text::is_english_stop_word;
use crate::{BuildError, Corpus, DocId, Language, PassageId, Progress, TermId, WordId};

/// So many bare words are a question. Fewer are keywords, and ask for just themselves.
const QUESTION_WORDS: usize = 3;
/// A question is widened by this many words of its best few documents.
const FEEDBACK_WORDS: usize = 20;
const FEEDBACK_DOCUMENTS: usize = 5;
/// Together they weigh at most as much as this many typed words: a long question needs less help.
const FEEDBACK_WEIGHT: f32 = 10.0;
/// How many of the best matches the model puts in order.
const JUDGED: usize = 40;
/// A document with none of the words must be this near to be a result, and less if it is in
/// another language.
const LEAST_COSINE: [f32; 2] = [0.4, 0.3];

/// How a question's results are put in order. Any other query is ranked by BM25.
#[derive(Clone, Copy)]
pub enum Ranking<'a> {
    /// By its own words.
    Bm25,
    /// Also by the words of its best results.
    Feedback,
    /// Also by meaning, which may find documents that have none of its words.
    Meaning(&'a Meanings),
}

impl<'a> Ranking<'a> {
    /// The best that can be had.
    pub fn with(meanings: Option<&'a Meanings>) -> Self {
        meanings.map_or(Self::Feedback, Self::Meaning)
    }
}

/// What a query found.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The best documents, best first.
    pub hits: Vec<Hit>,
    /// How many documents match in all.
    pub matches: usize,
    /// The hits that are no match, and were found by their meaning alone.
    pub by_meaning: Vec<DocId>,
    /// The query's own words, in ascending order.
    pub words: Vec<WordId>,
    /// The terms that local context analysis relates to the query, best first.
    pub terms: Vec<TermId>,
    pub(super) wanted: Vec<Wanted>,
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

/// The best `limit` documents for a [`Query`], by words alone.
pub fn search(corpus: &Corpus, query: &str, limit: usize) -> Result<Results, BuildError> {
    search_within(corpus, &corpus.document_ids(), query, limit, Ranking::Feedback, &mut |_, _| {})
}

/// As [`search`], among the documents of `scope`.
pub fn search_within(
    corpus: &Corpus,
    scope: &[DocId],
    query: &str,
    limit: usize,
    ranking: Ranking,
    progress: Progress,
) -> Result<Results, BuildError> {
    let query = Query::parse(query)?;
    let Matched { mut passes, wanted } = Matched::new(corpus, &query);
    let words = corpus.text.split(&query.text);
    let is_question = query.is_plain() && words.len() >= QUESTION_WORDS;
    let crosses_languages = matches!(ranking, Ranking::Meaning(it) if it.model() == Model::Multilingual)
        && query.is_plain();
    // A foreign document that has a word of an English query may only be quoting it.
    let is_english = crosses_languages && foreign::may_be_english(corpus, &query.text);
    let is_sure = |document: &DocId| !is_english || corpus.language(*document) == Language::ENGLISH;
    if is_english && is_question && words.iter().any(|word| is_english_stop_word(word)) {
        scope.iter().for_each(|document| passes[document.index()] &= is_sure(document));
    }
    let matches: Vec<DocId> = scope.iter().copied().filter(|it| passes[it.index()]).collect();
    let sure: Vec<DocId> = matches.iter().copied().filter(is_sure).collect();

    let weights = weights(corpus, &wanted);
    let own_scores = weights.scores(corpus);
    let widened_scores = (is_question && !matches!(ranking, Ranking::Bm25)).then(|| {
        widened(corpus, &weights, &leading(&own_scores, &matches, FEEDBACK_DOCUMENTS))
            .scores(corpus)
    });
    let scores = widened_scores.as_ref().unwrap_or(&own_scores);
    let mut ranked: Vec<DocId> =
        leading(scores, &matches, usize::MAX).iter().map(|it| it.1).collect();

    if let Ranking::Meaning(meanings) = ranking
        && (is_question || query.is_plain() && sure.is_empty())
    {
        let mut pool = nearness::candidates(corpus, scope, &query.text, meanings, progress)?;
        pool.extend(ranked.iter().take(JUDGED));
        pool.sort_unstable();
        pool.dedup();
        let judged = nearness::judged(corpus, &pool, scores, &query.text, meanings, progress)?;
        let kept = judged.iter().filter(|it| {
            passes[it.document.index()]
                || it.cosine >= LEAST_COSINE[usize::from(!is_sure(&it.document))]
        });
        let rest = ranked.into_iter().filter(|document| pool.binary_search(document).is_err());
        ranked = kept.map(|it| it.document).chain(rest).collect();
    }

    if let Ranking::Meaning(meanings) = ranking
        && crosses_languages
    {
        let foreign = foreign::translated(corpus, scope, &sure, &query.text, meanings, progress)?;
        let known: BTreeSet<DocId> = ranked.iter().copied().collect();
        ranked.extend(foreign.into_iter().filter(|document| !known.contains(document)));
    }

    let hit = |&document: &DocId| {
        Some(Hit {
            document,
            score: own_scores[document.index()],
            passage: weights.best_passage(corpus, document)?,
        })
    };
    let hits: Vec<Hit> = ranked.iter().take(limit).filter_map(hit).collect();
    if hits.is_empty() {
        return Err(BuildError::NoMatch(query.text));
    }
    let by_meaning = hits.iter().map(|hit| hit.document).filter(|it| !passes[it.index()]).collect();
    let words = weights.words();
    Ok(Results {
        terms: expansion(corpus, &hits, &words),
        hits,
        matches: matches.len(),
        by_meaning,
        words,
        wanted,
    })
}

fn weights(corpus: &Corpus, wanted: &[Wanted]) -> Weights {
    let weighted = |wanted: &Wanted| {
        let words: BTreeSet<WordId> = wanted.pattern.words(&corpus.postings().spellings).collect();
        let uses = wanted.uses as f32;
        words.into_iter().map(move |word| (word, uses))
    };
    wanted.iter().flat_map(weighted).collect()
}

/// Relevance feedback (Lavrenko & Croft 2001), with the best documents taken as relevant.
fn widened(corpus: &Corpus, own: &Weights, best: &[(f32, DocId)]) -> Weights {
    let theirs = Weights::typical_of(corpus, best, FEEDBACK_WORDS);
    own.scaled_to(own.total()).chain(theirs.scaled_to(own.total().min(FEEDBACK_WEIGHT))).collect()
}
