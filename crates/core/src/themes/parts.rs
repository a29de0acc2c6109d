//! The parts of documents that are clustered: each is one of a document's own themes.

use std::ops::Range;

use super::segmentation::Segmenter;
use crate::base::lists::Lists;
use crate::clustering::{DIMENSIONS, Point, Rows, add_scaled, dot, normalise, spread};
use crate::{Corpus, Counting, DocId, PassageId, TermId, WordId, parallel};

const SHARD_DOCUMENTS: usize = 1024;
/// A word's rarity is estimated from at most this many documents.
const RARITY_SAMPLE: usize = 20_000;
/// A part is read in the light of the parts within this distance of it in its document...
const CONTEXT_REACH: usize = 3;
/// ...which together weigh this much against its own words.
const CONTEXT_WEIGHT: f32 = 0.75;

/// Parts in the order of their documents and first passages.
pub(super) struct Parts {
    /// Each part's document.
    pub documents: Vec<DocId>,
    pub passages: Lists<PassageId>,
    /// Each word's inverse passage frequency.
    pub rarity: Vec<f32>,
}

impl Parts {
    /// The parts of `documents` (ascending), and their words.
    pub fn of(corpus: &Corpus, documents: &[DocId]) -> (Self, Rows) {
        let rarity = rarity(corpus, documents);
        let shards: Vec<&[DocId]> = documents.chunks(SHARD_DOCUMENTS).collect();
        let (mut owners, mut passages) = (Vec::new(), Lists::default());
        let mut rows = Rows::new(corpus.word_count());
        parallel::stream(
            shards.len(),
            |shard| decompose(corpus, shards[shard], &rarity),
            |_, parts| {
                for part in parts {
                    owners.push(corpus.passage(part[0]).document);
                    rows.push(part.iter().flat_map(|&passage| corpus.words_in(passage)));
                    passages.push(part);
                }
            },
        );
        (Self { documents: owners, passages, rarity }, rows)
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
        parts.flat_map(|part| self.passages.get(part)).flat_map(|&passage| corpus.words_in(passage))
    }

    /// Every use of a term in these parts, outside quotations and signatures.
    pub fn terms(&self, corpus: &Corpus, parts: Range<usize>) -> impl Iterator<Item = TermId> {
        let passages = parts.flat_map(|part| self.passages.get(part));
        passages.flat_map(|&passage| corpus.fresh_terms_in(passage)).copied()
    }

    /// Moves each part's point towards its neighbours', so that a paragraph with few telling
    /// words stays with its document's subject.
    pub fn add_context(&self, points: &mut [Point]) {
        for parts in self.units(Counting::Documents).filter(|parts| parts.len() > 1) {
            let own = points[parts.clone()].to_vec();
            for (at, point) in points[parts].iter_mut().enumerate() {
                let mut context = [0.0; DIMENSIONS];
                let near = at.saturating_sub(CONTEXT_REACH)..own.len().min(at + CONTEXT_REACH + 1);
                near.filter(|&other| other != at)
                    .for_each(|other| add_scaled(&mut context, 1.0, &own[other]));
                if dot(point, point) > 0.0 {
                    add_scaled(point, CONTEXT_WEIGHT, &normalise(context));
                    *point = normalise(*point);
                }
            }
        }
    }
}

fn rarity(corpus: &Corpus, documents: &[DocId]) -> Vec<f32> {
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
