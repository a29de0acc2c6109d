//! A query in one language finds documents in another, through the multilingual model.

use super::nearness::nearest_terms;
use crate::meaning::Meanings;
use crate::text::folded;
use crate::{BuildError, Corpus, DocId, Language, Progress};

/// A term this near to a text says the same.
const SAME: f32 = 0.87;
/// A language is the text's own if its matches are at least one in so many of what is found.
const OWN_LANGUAGE: i32 = 3;

/// Whether each of a text's words is an English one, or not in the collection.
pub(super) fn may_be_english(corpus: &Corpus, text: &str) -> bool {
    let is_foreign =
        |word: &str| !word.is_ascii() || corpus.text.vocabulary.is_foreign(&folded(word));
    !corpus.text.split(text).into_iter().any(is_foreign)
}

/// Documents of `scope` that say in their own language what a text says in another. `matches` are
/// those that have its words in its own language.
pub(super) fn translated(
    corpus: &Corpus,
    scope: &[DocId],
    matches: &[DocId],
    text: &str,
    meanings: &Meanings,
    progress: Progress,
) -> Result<Vec<DocId>, BuildError> {
    let nearest = nearest_terms(corpus, text, meanings, progress)?.into_iter();
    let same = nearest.filter(|(cosine, _)| *cosine >= SAME);
    let mut found: Vec<DocId> = same.flat_map(|it| corpus.documents_with(it.1)).copied().collect();
    found.sort_unstable();
    found.dedup();
    let language = |document: &DocId| usize::from(corpus.language(*document).0);
    let mut lead = [0; Language::COUNT];
    found.iter().for_each(|document| lead[language(document)] += 1);
    matches.iter().for_each(|document| lead[language(document)] -= OWN_LANGUAGE);
    found.retain(|it| lead[language(it)] > 0 && scope.binary_search(it).is_ok());
    Ok(found)
}
