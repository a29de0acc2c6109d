//! Judges a few documents by how near they are in meaning to a text.
//!
//! Encoding a whole collection takes too long. So words find the candidates, and the model orders them.

use super::bm25::{Weights, leading};
use crate::base::ranking::best;
use crate::meaning::{Meanings, Model, WIDTH};
use crate::texts::{LONG_OPENING, opening};
use crate::{BuildError, Corpus, DocId, Progress, TermId};

/// How many of the commonest terms may stand for a text's meaning, and how many of them do.
const TERMS: usize = 1500;
const MULTILINGUAL_TERMS: usize = 3000;
const NEAREST_TERMS: usize = 10;
/// How many documents those terms add to the candidates.
const FURTHER_CANDIDATES: usize = 20;

/// A document beside a text.
#[derive(Clone, Copy)]
pub(super) struct Judged {
    pub document: DocId,
    pub cosine: f32,
}

/// Documents of `scope` that speak of the terms nearest to a text, whether or not they have its words.
pub(super) fn candidates(
    corpus: &Corpus,
    scope: &[DocId],
    text: &str,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vec<DocId>, BuildError> {
    let nearest = nearest_terms(corpus, text, meanings, progress)?.into_iter();
    let words =
        nearest.flat_map(|(cosine, term)| corpus.term_words(term).map(move |word| (word, cosine)));
    let found = leading(&Weights::from_iter(words).scores(corpus), scope, FURTHER_CANDIDATES);
    Ok(found.into_iter().filter(|(score, _)| *score > 0.0).map(|(_, document)| document).collect())
}

/// Those of the commonest terms that are nearest to a text, each after its cosine.
pub(super) fn nearest_terms(
    corpus: &Corpus,
    text: &str,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vec<(f32, TermId)>, BuildError> {
    let common =
        (0..corpus.term_count()).map(|at| (corpus.documents_with(TermId::at(at)).len() as f32, at));
    let most = if meanings.model() == Model::English { TERMS } else { MULTILINGUAL_TERMS };
    let terms: Vec<TermId> = best(common, most).into_iter().map(|(_, at)| TermId::at(at)).collect();
    // The multilingual model knows common words best in lower case, and the other has no case.
    let spelled = |&term: &TermId| match corpus.term(term) {
        term if term.is_name => term.label.clone(),
        term => term.label.to_lowercase(),
    };
    let labels: Vec<String> = terms.iter().map(spelled).collect();
    let cosines = cosines(text, labels.iter().map(String::as_str), meanings, progress)?;
    let nearest = best(cosines.into_iter().zip(0..), NEAREST_TERMS).into_iter();
    Ok(nearest.map(|(cosine, at)| (cosine, terms[at])).collect())
}

/// The documents, best first by their words' scores and their nearness together.
pub(super) fn judged(
    corpus: &Corpus,
    documents: &[DocId],
    scores: &[f32],
    text: &str,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vec<Judged>, BuildError> {
    let openings: Vec<String> =
        documents.iter().map(|&document| opening(corpus, document, LONG_OPENING)).collect();
    let cosines = cosines(text, openings.iter().map(String::as_str), meanings, progress)?;
    let by_words: Vec<f32> = documents.iter().map(|document| scores[document.index()]).collect();
    let both = standardised(&by_words).zip(standardised(&cosines)).map(|(a, b)| a + b);
    let ranked = best(both.zip(0..), usize::MAX).into_iter();
    Ok(ranked.map(|(_, at)| Judged { document: documents[at], cosine: cosines[at] }).collect())
}

fn cosines<'a>(
    text: &'a str,
    others: impl Iterator<Item = &'a str>,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vec<f32>, BuildError> {
    let vectors = meanings.of(&Vec::from_iter([text].into_iter().chain(others)), progress)?;
    let cosine = |other: &[f32; WIDTH]| vectors[0].iter().zip(other).map(|(a, b)| a * b).sum();
    Ok(vectors[1..].iter().map(cosine).collect())
}

/// In standard deviations from their mean, so that unlike scores can be added.
fn standardised(scores: &[f32]) -> impl Iterator<Item = f32> {
    let mean = scores.iter().sum::<f32>() / scores.len() as f32;
    let variance =
        scores.iter().map(|it| (it - mean) * (it - mean)).sum::<f32>() / scores.len() as f32;
    scores.iter().map(move |score| (score - mean) / variance.sqrt().max(f32::EPSILON))
}
