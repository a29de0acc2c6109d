//! The words that are known from lists, whatever the collection.

use super::{Cue, Language, arabic, english, folded};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Listed {
    #[default]
    No,
    Stop,
    Connector,
    EmptyModifier,
    EmptyNoun,
    Weak,
}

/// English is quoted in every language, but most of its stop words are nouns in some other.
const QUOTED_ENGLISH: [&str; 4] = ["the", "and", "of", "with"];

/// Calls `list` with the folded words of each language in use. A word's last listing holds.
pub(super) fn for_each(languages: &[Language], mut list: impl FnMut(Language, &str, Listed, Cue)) {
    let mut in_use = [false; Language::COUNT];
    languages.iter().for_each(|language| in_use[usize::from(language.0)] = true);
    for language in Language::all().filter(|language| in_use[usize::from(language.0)]) {
        let mut add = |word: &str, listed, cue| list(language, &folded(word), listed, cue);
        if language == Language::ENGLISH {
            english::empty_modifiers().for_each(|word| add(word, Listed::EmptyModifier, Cue::None));
            english::empty_nouns().for_each(|word| add(word, Listed::EmptyNoun, Cue::None));
            english::cued_stop_words().for_each(|(word, cue)| add(word, Listed::Stop, cue));
        } else {
            language.weak_words().for_each(|word| add(word, Listed::Weak, Cue::None));
            let quoted = english::stop_words()
                .filter(|word| !language.is_latin() || QUOTED_ENGLISH.contains(word));
            language
                .stop_words()
                .into_iter()
                .chain(quoted)
                .for_each(|word| add(word, Listed::Stop, Cue::None));
        }
        if language.code() == "ar" {
            for word in language
                .stop_words()
                .into_iter()
                .chain(language.weak_words())
                .filter(|word| word.chars().count() > 1)
            {
                arabic::CONJUNCTIONS
                    .iter()
                    .for_each(|and| add(&format!("{and}{word}"), Listed::Weak, Cue::None));
            }
        }
        language.more_stop_words().for_each(|word| add(word, Listed::Stop, Cue::None));
        if language.code() == "zh" {
            // Like an English article, it stands between a verb and its object.
            add("了", Listed::Stop, Cue::Determiner);
        }
        language.noun_markers().for_each(|word| add(word, Listed::Stop, Cue::BeforeNoun));
        language.verb_markers().for_each(|word| add(word, Listed::Stop, Cue::BeforeVerb));
        language.connectors().for_each(|word| add(word, Listed::Connector, Cue::None));
    }
}

/// Whether dictionary word breaks left a particle on a Chinese word, as in 提出了 ("has proposed")
/// and 一种 ("a kind of"). No list has all of these.
pub(super) fn has_chinese_particle(word: &str) -> bool {
    let is_short = word.chars().nth(2).is_none();
    word.ends_with('了') || (is_short && word.starts_with(['一', '了', '的', '这', '该']))
}
