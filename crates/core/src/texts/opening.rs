//! The part of a text that the encoder reads.

use crate::{Corpus, DocId, PassageId};

/// How many words of a document are encoded where there is time. Search and sorting share these vectors.
pub(crate) const LONG_OPENING: usize = 90;
/// Words are counted by spaces, so this bounds a script that has none.
const BYTES_PER_WORD: usize = 9;
/// How a line that introduces quoted mail ends.
const ATTRIBUTIONS: [&str; 2] = ["writes:", "wrote:"];

/// A document's title and first words, at most `words` in all, without boilerplate.
pub fn opening(corpus: &Corpus, document: DocId, words: usize) -> String {
    stretches(corpus, corpus.passages(document), words).next().unwrap_or_default()
}

/// The opening of some passages, and then the stretches of that length which follow it.
pub(crate) fn stretches(
    corpus: &Corpus,
    passages: impl Iterator<Item = PassageId>,
    length: usize,
) -> impl Iterator<Item = String> {
    let is_own = move |passage: &PassageId| {
        !corpus.text.words.tokens_in(*passage).iter().all(|token| token.is_boilerplate())
    };
    let words_of = move |passage: PassageId| {
        let lines = corpus.passage_text(passage).lines();
        let lines =
            lines.filter(|line| !ATTRIBUTIONS.iter().any(|it| line.trim_end().ends_with(it)));
        let words = lines.flat_map(|line| line.trim_start_matches(['>', ' ']).split_whitespace());
        words.map(move |word| (word, corpus.passage(passage).in_title))
    };
    let mut words = passages.filter(is_own).flat_map(words_of);
    std::iter::from_fn(move || {
        let (mut stretch, mut was_in_title) = (String::new(), false);
        for (word, in_title) in words.by_ref().take(length) {
            if was_in_title && !in_title && stretch.ends_with(char::is_alphanumeric) {
                stretch.push('.');
            }
            stretch.extend((!stretch.is_empty()).then_some(' '));
            stretch += word;
            was_in_title = in_title;
            if stretch.len() > BYTES_PER_WORD * length {
                break;
            }
        }
        stretch.truncate(stretch.floor_char_boundary(BYTES_PER_WORD * length));
        (!stretch.is_empty()).then_some(stretch)
    })
}
