//! A noun phrase as a dictionary would list it, whatever case the text has it in.

use super::german::Articles;
use super::{Language, Text, folded, russian};

/// "And" and "for" before the article, which are written as part of its word.
const ARABIC_PREFIXES: [&str; 4] = ["وال", "لل", "وبال", "ولل"];

impl Text {
    /// "Europäischen Gerichtshofs" gives "Europäischer Gerichtshof".
    pub fn plain(&self, phrase: String, language: Language) -> String {
        let lemma = |word: &str| self.vocabulary.spelled(&folded(word), language);
        let words = || Vec::from_iter(phrase.split(' '));
        let start = match language.code() {
            "ar" => with_bare_article(words()[0]).map(|word| vec![word]),
            "de" => {
                self.articles.get_or_init(|| Articles::count(self)).nominative(&words(), &lemma)
            }
            "ru" => russian::nominative(&words(), &|word| lemma(word).is_some()),
            _ => None,
        };
        let Some(mut plain) = start else { return phrase };
        plain.extend(phrase.split(' ').skip(plain.len()).map(String::from));
        plain.join(" ")
    }
}

fn with_bare_article(word: &str) -> Option<String> {
    // With fewer letters the prefix is the word's own, as in "والدة" (mother).
    let noun = ARABIC_PREFIXES.iter().find_map(|prefix| word.strip_prefix(prefix))?;
    noun.chars().nth(3).map(|_| format!("ال{noun}"))
}
