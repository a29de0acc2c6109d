//! The parts of documents that are clustered: each is one of a document's own themes.

use std::ops::Range;
use std::sync::Arc;

use super::segmentation::Segmenter;
use crate::base::lists::Lists;
use crate::texts::Texts;
use crate::vectors::{Rows, spread};
use crate::{Corpus, Counting, DocId, PassageId, TermId, WordId, parallel};

const SHARD_DOCUMENTS: usize = 1024;
/// A word's rarity is estimated from at most this many documents.
const RARITY_SAMPLE: usize = 20_000;

/// Parts in the order of their documents and first passages.
pub(super) struct Parts {
    /// Each part's document.
    pub documents: Vec<DocId>,
    pub texts: Arc<Texts>,
    /// Each word's inverse passage frequency.
    pub rarity: Vec<f32>,
}

impl Parts {
    pub fn new(corpus: &Corpus, texts: Arc<Texts>, rarity: Vec<f32>) -> Self {
        let documents =
            texts.passages.iter().map(|part| corpus.passage(part[0]).document).collect();
        Self { documents, texts, rarity }
    }

    pub fn len(&self) -> usize {
        self.documents.len()
    }

    /// The parts of one document.
    pub fn of_document(&self, document: DocId) -> Range<usize> {
        let start = self.documents.partition_point(|&other| other < document);
        start..self.documents.partition_point(|&other| other <= document)
    }

    /// The parts of each document in turn or, to count by passages, each part alone.
    pub fn units(&self, counting: Counting) -> impl Iterator<Item = Range<usize>> {
        self.documents.chunk_by(move |a, b| counting == Counting::Documents && a == b).scan(
            0,
            |end, run| {
                *end += run.len();
                Some(*end - run.len()..*end)
            },
        )
    }

    /// Every use of a content word in these parts.
    pub fn words(&self, corpus: &Corpus, parts: Range<usize>) -> impl Iterator<Item = WordId> {
        parts
            .flat_map(|part| self.texts.passages.get(part))
            .flat_map(|&passage| corpus.words_in(passage))
    }

    /// Every use of a term in these parts, outside quotations and signatures.
    pub fn terms(&self, corpus: &Corpus, parts: Range<usize>) -> impl Iterator<Item = TermId> {
        let passages = parts.flat_map(|part| self.texts.passages.get(part));
        passages.flat_map(|&passage| corpus.fresh_terms_in(passage)).copied()
    }
}

/// The parts of `documents` (ascending).
pub(super) fn divide(corpus: &Corpus, documents: &[DocId], rarity: &[f32]) -> Lists<PassageId> {
    let shards: Vec<&[DocId]> = documents.chunks(SHARD_DOCUMENTS).collect();
    let mut passages = Lists::default();
    parallel::stream(
        shards.len(),
        |shard| decompose(corpus, shards[shard], rarity),
        |_, parts| parts.into_iter().for_each(|part| passages.push(part)),
    );
    passages
}

pub(super) fn rarity(corpus: &Corpus, documents: &[DocId]) -> Vec<f32> {
    let mut seen = vec![(0u32, None); corpus.word_count()];
    let mut passages = 0.0;
    for passage in
        spread(documents.len(), RARITY_SAMPLE).flat_map(|at| corpus.passages(documents[at]))
    {
        passages += 1.0;
        for word in corpus.words_in(passage) {
            let (count, last) = &mut seen[word.index()];
            *count += u32::from(last.replace(passage) != Some(passage));
        }
    }
    seen.iter().map(|&(count, _)| libm::logf((passages + 1.0) / count.max(1) as f32)).collect()
}

fn decompose(corpus: &Corpus, documents: &[DocId], rarity: &[f32]) -> Vec<Vec<PassageId>> {
    let mut segmenter = Segmenter::new(rarity);
    let mut rows = Rows::new(corpus.word_count());
    let (mut passages, mut parts) = (Vec::new(), Vec::new());
    for &document in documents {
        let first = rows.len();
        for passage in corpus.passages(document) {
            rows.push(corpus.words_in(passage));
            passages.push(passage);
        }
        for theme in segmenter.themes(&rows, first..rows.len()) {
            parts.push(theme.into_iter().map(|row| passages[row]).collect());
        }
    }
    parts
}
