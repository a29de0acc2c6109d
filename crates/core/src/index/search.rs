//! Ranks documents for a query by BM25.

use super::context::expansion;
use super::query::{Need, parse};
use crate::base::ids::LemmaId;
use crate::text::{Gap, Token};
use crate::{BuildError, Corpus, DocId, Language, PassageId, TermId, WordId};

const K1: f32 = 1.2;
const B: f32 = 0.75;

/// What a query found.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// The best documents, best first.
    pub hits: Vec<Hit>,
    /// How many documents match in all.
    pub matches: usize,
    /// The query's own words, for [`Corpus::mentions_of_words`].
    pub words: Vec<WordId>,
    /// The terms that local context analysis relates to the query, best first.
    pub terms: Vec<TermId>,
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

/// A typed word as the corpus knows it.
#[derive(Clone, Copy, PartialEq)]
enum Known {
    Word(WordId),
    Stop(LemmaId),
}

/// The best `limit` documents for a query of words, `"quoted phrases"` that must occur, and
/// `-exclusions`.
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
    let parts = parse(query);
    let mut allowed: Vec<DocId> =
        scope.iter().copied().filter(|&document| corpus.length(document) > 0).collect();
    let mut words = Vec::new();
    for &(need, part) in &parts {
        let known: Vec<Option<Known>> =
            corpus.text.split(part).into_iter().map(|word| look_up(corpus, word)).collect();
        if need != Need::Excluded {
            words.extend(known.iter().filter_map(|it| {
                if let Some(Known::Word(word)) = it { Some(*word) } else { None }
            }));
        }
        if need != Need::Wanted {
            let phrase: Option<Vec<Known>> = known.into_iter().collect();
            allowed.retain(|&document| {
                phrase.as_ref().is_some_and(|phrase| has_phrase(corpus, document, phrase))
                    == (need == Need::Required)
            });
        }
    }
    words.sort_unstable();
    words.dedup();

    let weights: Vec<(WordId, f32)> = words.iter().map(|&word| (word, idf(corpus, word))).collect();
    let scores = scores(corpus, &weights);
    let has = |need: Need| parts.iter().any(|part| part.0 == need);
    if parts.is_empty() || (has(Need::Wanted) && !has(Need::Required)) {
        allowed.retain(|document| scores[document.index()] > 0.0);
    }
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
        return Err(BuildError::NoMatch(query.trim().into()));
    }
    Ok(Results { terms: expansion(corpus, &hits, &words), hits, matches, words })
}

fn look_up(corpus: &Corpus, word: &str) -> Option<Known> {
    let stems = corpus.text.stems();
    match corpus.text.vocabulary.find(word) {
        Some(lemma) => Some(stems.of(lemma).map_or(Known::Stop(lemma), Known::Word)),
        None => (Language::all().filter(|language| corpus.text.languages.contains(language)))
            .find_map(|language| stems.find(word, language))
            .map(Known::Word),
    }
}

fn has_phrase(corpus: &Corpus, document: DocId, phrase: &[Known]) -> bool {
    let postings = corpus.postings();
    let is_listed = |known: &Known| match known {
        Known::Word(word) => {
            postings.of(*word).binary_search_by_key(&document, |(it, _)| *it).is_ok()
        }
        Known::Stop(_) => true,
    };
    let is = |(known, &token): (&Known, &Token)| match *known {
        Known::Word(word) => postings.word(token) == Some(word),
        Known::Stop(lemma) => corpus.text.form(token).lemma == lemma,
    };
    let is_phrase = |tokens: &[Token]| {
        phrase.iter().zip(tokens).all(is)
            && !tokens[1..].iter().any(|token| token.gap() == Gap::Paragraph)
    };
    let tokens = &corpus.text.words.tokens[corpus.text.words.document_span(document)];
    !phrase.is_empty()
        && phrase.iter().all(is_listed)
        && tokens.windows(phrase.len()).any(is_phrase)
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
        let words =
            corpus.text.words.tokens_in(passage).iter().filter_map(|&token| postings.word(token));
        words
            .filter_map(|word| weights.binary_search_by_key(&word, |(it, _)| *it).ok())
            .for_each(|at| uses[at] += 1);
        weights.iter().zip(&uses).map(|((_, idf), &uses)| idf * saturated(uses, 1.0)).sum()
    })
}
