//! A noun phrase as a dictionary would list it, whatever case the text has it in.

use super::endings::ends_with_one;
use super::german::Articles;
use super::{Language, Text, arabic, folded, russian};

/// Those that hardly any noun ends in.
const KOREAN_PARTICLES: &str = "을 를 는 에 에서 에게 으로";

impl Text {
    /// "Europäischen Gerichtshofs" gives "Europäischer Gerichtshof".
    pub fn plain(&self, phrase: String, language: Language) -> String {
        let lemma = |word: &str| self.vocabulary.spelled(&folded(word), language);
        let words = || Vec::from_iter(phrase.split(' '));
        let start = match language.code() {
            "ar" => Some(vec![arabic::plain(&words())]),
            "de" => {
                self.articles.get_or_init(|| Articles::count(self)).nominative(&words(), &lemma)
            }
            "ko" => without_particle(&words(), language),
            "ru" => russian::nominative(&words(), &|word| lemma(word).is_some()),
            _ => None,
        };
        let Some(mut plain) = start else { return phrase };
        plain.extend(phrase.split(' ').skip(plain.len()).map(String::from));
        plain.join(" ")
    }
}

fn without_particle(words: &[&str], korean: Language) -> Option<Vec<String>> {
    let (last, rest) = words.split_last().filter(|it| ends_with_one(it.0, KOREAN_PARTICLES))?;
    Some(rest.iter().chain([&korean.without_ending(last)]).map(|&word| word.into()).collect())
}
