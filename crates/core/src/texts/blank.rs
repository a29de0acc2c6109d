//! What people write when they have nothing to say.

use crate::{Corpus, DocId};

/// In lower case, and without spaces or punctuation.
const NON_ANSWERS: &str = "na nil none nothing null nan nocomment nocomments noanswer notapplicable \
    noidea dontknow idontknow donotknow idonotknow notsure nothingtoadd nothingelse nothingreally \
    noresponse blank x xx xxx tbd";
const MOST_WORDS: usize = 4;

/// Whether a document is empty or a non-answer, such as "n/a" or "-".
pub(crate) fn is_blank(corpus: &Corpus, document: DocId) -> bool {
    corpus.length(document) <= MOST_WORDS && {
        let own = &corpus.documents()[document.index()];
        let letters = own.title.chars().chain(own.text.chars()).filter(|it| it.is_alphanumeric());
        let letters: String = letters.flat_map(char::to_lowercase).collect();
        letters.is_empty() || NON_ANSWERS.split_ascii_whitespace().any(|known| known == letters)
    }
}
