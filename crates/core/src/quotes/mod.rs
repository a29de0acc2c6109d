//! Which sentences show what a set of documents is about?
//!
//! A word is telling if the set has it more often than the collection. A good quote has many
//! telling words, comes from a typical document and can be read alone. Once a word has been quoted
//! it counts for less, so the next quote says something else.

mod sentences;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::base::ranking::best;
use crate::{Corpus, DocId, Document, PassageId, TermId, WordId};
use sentences::Sentence;

/// The work for one set is bounded: it reads this many of its documents, and this many passages.
const DOCUMENTS_READ: usize = 400;
const PASSAGES_READ: usize = 2400;
/// How many of the most promising passages are cut into sentences.
const PASSAGES_TRIED: usize = 120;
/// What is left of a word's weight once it has been quoted.
const AFTER_QUOTING: f32 = 0.55;
/// Two quotes that share this much of the shorter one's words say the same.
const ALIKE: f32 = 0.7;

/// A sentence, or all of a short text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// The document that it is from.
    pub document: DocId,
    /// Whether `bytes` are of the title and not the text.
    pub in_title: bool,
    /// Its place in the source.
    pub bytes: Range<usize>,
}

impl Quote {
    /// Its words, from the document that it is part of.
    pub fn text<'a>(&self, document: &'a Document) -> &'a str {
        &(if self.in_title { &document.title } else { &document.text })[self.bytes.clone()]
    }
}

/// Chooses quotes for any set of a collection's documents.
pub struct Quoter<'a> {
    corpus: &'a Corpus,
    /// The share of the collection's documents that have each word.
    usual: Vec<f32>,
}

impl<'a> Quoter<'a> {
    /// `collection` is what each set is set against.
    pub fn new(corpus: &'a Corpus, collection: &[DocId]) -> Self {
        Self { corpus, usual: Sample::of(corpus, collection, 3).shares(corpus) }
    }

    /// Up to `count` quotes, the best first, from documents that are about `terms`. Asking for more
    /// does not change the first.
    pub fn quotes(&self, documents: &[DocId], terms: &[TermId], count: usize) -> Vec<Quote> {
        let corpus = self.corpus;
        let sample = Sample::of(corpus, documents, 1);
        let mut weights = self.weights(&sample, terms);
        let mut candidates = self.candidates(&sample, &weights);
        let mut quotes: Vec<Quote> = Vec::new();
        while quotes.len() < count {
            let score = |(at, sentence): (usize, &Sentence)| {
                let is_repeat = quotes.iter().any(|it| it.document == sentence.quote.document);
                (
                    sentence.merit
                        * worth(&sentence.words, &weights)
                        * if is_repeat { 0.2 } else { 1.0 },
                    at,
                )
            };
            let Some(&(_, at)) = best(candidates.iter().enumerate().map(score), 1).first() else {
                break;
            };
            let Sentence { quote, words, .. } = candidates.remove(at);
            words.iter().for_each(|word| weights[word.index()] *= AFTER_QUOTING);
            candidates.retain_mut(|other| {
                let shared = overlap(&other.words, &words);
                other.merit *= 1.0 - shared / 2.0;
                shared < ALIKE
            });
            quotes.push(quote);
        }
        quotes
    }

    fn weights(&self, sample: &Sample, terms: &[TermId]) -> Vec<f32> {
        // A word of one document alone tells of that document, and not of the set.
        let alone = 0.9 / sample.0.len() as f32;
        let shares = sample.shares(self.corpus);
        let telling = |(&own, &usual): (&f32, &f32)| match own > 0.0 {
            // The constant keeps a word of the whole collection worth something.
            true => (own - alone) * (libm::logf(own / (usual + 0.002)).max(0.0) + 0.05),
            false => 0.0,
        };
        let mut weights: Vec<f32> = shares.iter().zip(&self.usual).map(telling).collect();
        let greatest = weights.iter().copied().fold(0.0, f32::max);
        for word in distinct(terms.iter().flat_map(|&term| self.corpus.term_words(term))) {
            weights[word.index()] += greatest * shares[word.index()].sqrt() / 2.0;
        }
        weights.iter_mut().for_each(|weight| *weight = weight.sqrt());
        weights
    }

    /// Sentences, whose merit is also that of how typical their documents are.
    fn candidates(&self, sample: &Sample, weights: &[f32]) -> Vec<Sentence> {
        let corpus = self.corpus;
        let mut passages = Vec::new();
        for Read { passages: own, words } in &sample.0 {
            let typicality = worth(words, weights);
            let has_text = own.iter().any(|&it| !corpus.passage(it).in_title);
            let quotable = own.iter().filter(|&&it| !(has_text && corpus.passage(it).in_title));
            passages.extend(quotable.map(|&passage| (passage, typicality)));
        }
        let promise = |(at, &(passage, typicality)): (usize, &(PassageId, f32))| {
            let opens = if corpus.passage(passage).bytes.start == 0 { 1.3 } else { 1.0 };
            (opens * typicality * worth(&distinct(corpus.words_in(passage)), weights), at)
        };
        let mut candidates = Vec::new();
        for (_, at) in best(passages.iter().enumerate().map(promise), PASSAGES_TRIED) {
            let (passage, typicality) = passages[at];
            let found = sentences::of(corpus, passage).into_iter();
            candidates.extend(found.map(|it| Sentence { merit: it.merit * typicality, ..it }));
        }
        candidates
    }
}

/// Documents spread evenly over a set.
struct Sample(Vec<Read>);

/// As much of a document as was read.
struct Read {
    passages: Vec<PassageId>,
    words: Vec<WordId>,
}

impl Sample {
    fn of(corpus: &Corpus, documents: &[DocId], scale: usize) -> Self {
        let count = documents.len().min(scale * DOCUMENTS_READ);
        let read = |at: usize| {
            let document = documents[(at as u64 * documents.len() as u64 / count as u64) as usize];
            let passages: Vec<_> =
                corpus.passages(document).take(scale * PASSAGES_READ / count).collect();
            Read { words: distinct(passages.iter().flat_map(|&it| corpus.words_in(it))), passages }
        };
        Self((0..count).map(read).collect())
    }

    fn shares(&self, corpus: &Corpus) -> Vec<f32> {
        let mut shares = vec![0.0; corpus.word_count()];
        let each = 1.0 / self.0.len() as f32;
        self.0.iter().flat_map(|read| &read.words).for_each(|word| shares[word.index()] += each);
        shares
    }
}

fn distinct(words: impl Iterator<Item = WordId>) -> Vec<WordId> {
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Length helps a text only as far as its further words are telling too.
fn worth(words: &[WordId], weights: &[f32]) -> f32 {
    let sum: f32 = words.iter().map(|word| weights[word.index()]).sum();
    sum / libm::powf(words.len() as f32 + 3.0, 0.7)
}

/// The share of the shorter list's words that the other has too.
fn overlap(one: &[WordId], other: &[WordId]) -> f32 {
    let shared = one.iter().filter(|word| other.binary_search(word).is_ok()).count();
    shared as f32 / one.len().min(other.len()) as f32
}
