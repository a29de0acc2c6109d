//! What is grouped: documents or parts of them, in an order that a few more or fewer hardly change.

mod blank;
mod opening;

pub(crate) use blank::is_blank;
pub(crate) use opening::{LONG_OPENING, opening, stretches};

use crate::base::hash::mix;
use crate::base::lists::Lists;
use crate::{Corpus, DocId, Language, PassageId, TermId};

/// Models are fitted on this many texts, and the rest are then sorted by them.
const SAMPLE: usize = 5_000;
/// So many of a passage's first bytes decide its place in the order.
const HASHED_BYTES: usize = 96;
/// Texts with a median of at most this many words are messages or answers.
const SHORT_WORDS: usize = 30;

/// Texts, each some passages of one document. The same answer given forty times is forty texts.
pub(crate) struct Texts {
    pub passages: Lists<PassageId>,
    /// A hash of each text's content.
    pub hashes: Vec<u64>,
    /// Every text, by hash. So any first few are a fair sample, and stay nearly the same one when
    /// others come or go.
    order: Vec<u32>,
    pub are_short: bool,
    pub are_english: bool,
}

impl Texts {
    pub fn new(corpus: &Corpus, passages: Lists<PassageId>) -> Self {
        let hash = |text: &[PassageId]| {
            let bytes = |&passage| corpus.passage_text(passage).bytes().take(HASHED_BYTES);
            text.iter().take(2).flat_map(bytes).fold(0, |hash, byte| mix(hash, byte.into()))
        };
        let mut hashed: Vec<(u64, u32)> = passages.iter().map(hash).zip(0..).collect();
        hashed.sort_unstable();
        // Repeats are scattered, or a sample would take all of them or none.
        for same in hashed.chunk_by_mut(|a, b| a.0 == b.0) {
            same.iter_mut().zip(0..).for_each(|(text, repeat)| text.0 = mix(text.0, repeat));
        }
        hashed.sort_unstable();
        let mut hashes = vec![0; hashed.len()];
        hashed.iter().for_each(|&(hash, text)| hashes[text as usize] = hash);
        let order = hashed.into_iter().map(|(_, text)| text).collect();

        let mut texts = Self { passages, hashes, order, are_short: false, are_english: false };
        let are_most = |test: &dyn Fn(u32) -> bool| {
            2 * texts.sample().iter().filter(|&&text| test(text)).count() > texts.sample().len()
        };
        let is_english = |text| {
            texts.document(corpus, text).map(|it| corpus.language(it)) == Some(Language::ENGLISH)
        };
        (texts.are_short, texts.are_english) =
            (are_most(&|text| texts.length(corpus, text) <= SHORT_WORDS), are_most(&is_english));
        texts
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// The texts that models are fitted on. A position in this list is a text's *place*.
    pub fn sample(&self) -> &[u32] {
        self.first(SAMPLE)
    }

    /// The texts outside the sample.
    pub fn rest(&self) -> &[u32] {
        &self.order[self.sample().len()..]
    }

    /// A sample of another size, which starts with the same texts.
    pub fn first(&self, most: usize) -> &[u32] {
        &self.order[..most.min(self.len())]
    }

    pub fn get(&self, text: u32) -> &[PassageId] {
        self.passages.get(text as usize)
    }

    /// None for a text with no words.
    pub fn document(&self, corpus: &Corpus, text: u32) -> Option<DocId> {
        self.get(text).first().map(|&first| corpus.passage(first).document)
    }

    /// How many words a text has.
    pub fn length(&self, corpus: &Corpus, text: u32) -> usize {
        self.get(text).iter().map(|&passage| corpus.text.words.span(passage).len()).sum()
    }

    /// Each use of a term, outside quotations and signatures.
    pub fn terms<'a>(&'a self, corpus: &'a Corpus, text: u32) -> impl Iterator<Item = TermId> {
        self.get(text).iter().flat_map(|&passage| corpus.fresh_terms_in(passage)).copied()
    }
}

/// Each of these documents as one text.
pub(crate) fn whole(corpus: &Corpus, documents: &[DocId]) -> Lists<PassageId> {
    let mut texts = Lists::default();
    documents.iter().for_each(|&document| texts.push(corpus.passages(document)));
    texts
}

#[cfg(test)]
mod tests;
