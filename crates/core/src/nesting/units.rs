//! What co-occurrence is counted in.

use std::ops::Range;

use crate::base::lists::Lists;
use crate::{Corpus, Counting, DocId, PassageId};

/// Fewer documents than this say too little by themselves.
const HANDFUL: usize = 25;
/// A long text is cut into about this many passages, of a size in [`PASSAGE_WORDS`].
const PASSAGES: usize = 200;
const PASSAGE_WORDS: Range<usize> = 30..300;
/// A document is cut into parts of three times the median length, but of a size in this range.
const PART_WORDS: Range<usize> = 400..1500;

/// The documents or passages of a scope, with copies counted once.
pub struct Units {
    /// Runs of passages. A long document has several, and any other unit has one.
    pub(super) parts: Vec<Range<u32>>,
    /// Each part's unit.
    pub(super) owners: Vec<u32>,
    pub(super) counting: Counting,
    /// The documents that concepts list, copies included.
    pub(super) scope: Vec<DocId>,
}

impl Units {
    /// Documents, unless `scope` (ascending) is one long text or a handful.
    pub fn choose(corpus: &Corpus, scope: &[DocId]) -> Self {
        let distinct = corpus.distinct(scope);
        if distinct.len() < HANDFUL {
            let words: usize = distinct.iter().map(|&document| corpus.length(document)).sum();
            let parts = cut(
                corpus,
                distinct.iter().map(|&it| passages_of(corpus, it)),
                (words / PASSAGES).clamp(PASSAGE_WORDS.start, PASSAGE_WORDS.end),
            );
            if parts.len() >= 2 * distinct.len() {
                return Self::of_parts(parts, scope.to_vec());
            }
        }
        Self::of_documents(corpus, &distinct, scope)
    }

    pub(crate) fn of_documents(corpus: &Corpus, distinct: &[DocId], scope: &[DocId]) -> Self {
        let mut lengths: Vec<usize> =
            distinct.iter().map(|&document| corpus.length(document)).collect();
        lengths.sort_unstable();
        let longest = match corpus.preset {
            crate::Preset::Paper => usize::MAX,
            crate::Preset::Standard => lengths
                .get(lengths.len() / 2)
                .map_or(0, |median| 3 * median)
                .clamp(PART_WORDS.start, PART_WORDS.end),
        };
        let (mut parts, mut owners) = (Vec::new(), Vec::new());
        for (unit, &document) in distinct.iter().enumerate() {
            if corpus.length(document) <= longest {
                parts.push(passages_of(corpus, document));
            } else {
                parts.extend(cut(corpus, [passages_of(corpus, document)], longest));
            }
            owners.resize(parts.len(), unit as u32);
        }
        Self { parts, owners, counting: Counting::Documents, scope: scope.to_vec() }
    }

    fn of_parts(parts: Vec<Range<u32>>, scope: Vec<DocId>) -> Self {
        Self {
            owners: (0..parts.len() as u32).collect(),
            parts,
            counting: Counting::Passages,
            scope,
        }
    }

    /// Some of these units (ascending), whose concepts list the documents of `scope`.
    pub(crate) fn only(&self, units: &[u32], scope: Vec<DocId>) -> Self {
        let (mut parts, mut owners) = (Vec::new(), Vec::new());
        for (owner, &unit) in (0..).zip(units) {
            let first = self.owners.partition_point(|&other| other < unit);
            let own = self.owners[first..].iter().take_while(|&&other| other == unit).count();
            parts.extend_from_slice(&self.parts[first..first + own]);
            owners.resize(parts.len(), owner);
        }
        Self { parts, owners, counting: self.counting, scope }
    }

    /// Each unit's passages.
    pub(crate) fn texts(&self) -> Lists<PassageId> {
        Lists::grouped(self.count(), |texts| {
            for (unit, passages) in self.parts() {
                passages.for_each(|passage| texts.add(unit, passage));
            }
        })
    }

    /// The documents that concepts list, copies included.
    pub(crate) fn scope(&self) -> &[DocId] {
        &self.scope
    }

    /// How many documents or passages there are.
    pub fn count(&self) -> usize {
        self.owners.last().map_or(0, |last| *last as usize + 1)
    }

    /// Which of the two they are.
    pub fn counting(&self) -> Counting {
        self.counting
    }

    /// Each unit's passages, as one run or, for a long document, several.
    pub fn parts(&self) -> impl Iterator<Item = (usize, impl Iterator<Item = PassageId> + Clone)> {
        self.owners
            .iter()
            .zip(&self.parts)
            .map(|(&unit, part)| (unit as usize, part.clone().map(PassageId)))
    }
}

fn passages_of(corpus: &Corpus, document: DocId) -> Range<u32> {
    let mut passages = corpus.passages(document);
    let count = passages.len() as u32;
    passages.next().map_or(0..0, |first| first.0..first.0 + count)
}

/// Cuts each run of passages into runs of about `words` words.
fn cut(
    corpus: &Corpus,
    runs: impl IntoIterator<Item = Range<u32>>,
    words: usize,
) -> Vec<Range<u32>> {
    let mut parts = Vec::new();
    for run in runs {
        let (mut start, mut size) = (run.start, 0);
        for passage in run.clone() {
            size += corpus.text.words.span(PassageId(passage)).len();
            if size >= words || passage + 1 == run.end {
                parts.push(start..passage + 1);
                (start, size) = (passage + 1, 0);
            }
        }
    }
    parts
}
