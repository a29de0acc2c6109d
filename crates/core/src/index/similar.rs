//! The documents that are most like one.

use super::bm25::{Weights, leading};
use super::nearness::judged;
use crate::meaning::Meanings;
use crate::texts::{LONG_OPENING, opening};
use crate::{BuildError, Corpus, DocId, Progress};

const WORDS: usize = 40;
const CANDIDATES: usize = 30;

/// At most `count` of `scope` (ascending), most alike first. Copies come once, and its own never.
pub fn similar(
    corpus: &Corpus,
    scope: &[DocId],
    document: DocId,
    count: usize,
    meanings: Option<&Meanings>,
    progress: Progress,
) -> Result<Vec<DocId>, BuildError> {
    let scores = Weights::typical_of(corpus, &[(1.0, document)], WORDS).scores(corpus);
    let mut others = corpus.distinct(scope);
    others.retain(|&other| {
        corpus.original(other) != corpus.original(document) && scores[other.index()] > 0.0
    });
    let mut found: Vec<DocId> =
        leading(&scores, &others, CANDIDATES).iter().map(|it| it.1).collect();
    if let Some(meanings) = meanings {
        let text = opening(corpus, document, LONG_OPENING);
        let judged = judged(corpus, &found, &scores, &text, meanings, progress)?;
        found = judged.iter().map(|it| it.document).collect();
    }
    found.truncate(count);
    Ok(found)
}
