//! Reads one spelling: is it a stop word, an acronym, a name, a plural?

use std::borrow::Cow;

use super::interner::Interner;
use super::lexicon::{Category, Class, Entry};
use super::role::{self, Role};
use super::script::{folded, is_unspaced};
use super::usage::Usage;
use super::{Cue, Language, english};
use crate::Preset;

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

/// A word of one language, in any letter case.
#[derive(Clone, Copy, Default)]
pub(super) struct Spelling<'a> {
    pub listed: Listed,
    pub cue: Cue,
    pub entry: Option<Entry<'a>>,
    pub usage: Usage,
    /// Inner uses in lower case and with a first capital, and all uses in capitals.
    pub lower: u32,
    pub capitalised: u32,
    pub capitals: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Lower,
    Capitalised,
    Capitals,
}

impl Case {
    pub fn of(word: &str) -> Self {
        let stem = word.strip_suffix('s').unwrap_or(word);
        if !word.starts_with(char::is_uppercase) {
            Self::Lower
        } else if stem.chars().nth(1).is_some() && !stem.contains(char::is_lowercase) {
            Self::Capitals
        } else {
            Self::Capitalised
        }
    }
}

impl Spelling<'_> {
    pub fn is_stop(&self) -> bool {
        matches!(self.listed, Listed::Stop | Listed::Connector)
    }

    fn is_name(&self) -> bool {
        self.capitalised > self.lower
    }

    /// Whether its form in capitals is a word of its own ("WHO", "AIDS") and not emphasis.
    pub fn has_acronym(&self, word: &str, own: &Usage) -> bool {
        if self.is_stop() {
            own.inner >= 2
                && 3 * own.as_noun >= own.count
                && 50 * own.count >= self.usage.count.min(500)
        } else {
            word.len() <= 6 && own.inner >= 2 && 3 * self.capitals >= self.usage.count
        }
    }
}

/// The listed words of the languages in use, as the first spellings.
pub(super) fn listed_words<'a>(
    languages: &[Language],
    capacity: usize,
) -> (Interner, Vec<Spelling<'a>>) {
    let (mut interned, mut spellings) = (Interner::with_capacity(capacity), Vec::new());
    let mut list = |language: Language, word: &str, listed: Listed, cue: Cue| {
        let id = interned.intern(language.0, &folded(word)) as usize;
        spellings.resize(interned.len(), Spelling::default());
        spellings[id].listed = listed;
        if cue != Cue::None {
            spellings[id].cue = cue;
        }
    };
    let in_use = languages.iter().fold(0u32, |bits, language| bits | 1 << language.0);
    for language in Language::all().filter(|language| in_use & 1 << language.0 != 0) {
        language.weak_words().for_each(|word| list(language, word, Listed::Weak, Cue::None));
        if language == Language::ENGLISH {
            english::empty_modifiers()
                .for_each(|word| list(language, word, Listed::EmptyModifier, Cue::None));
            english::empty_nouns()
                .for_each(|word| list(language, word, Listed::EmptyNoun, Cue::None));
            english::cued_stop_words()
                .for_each(|(word, cue)| list(language, word, Listed::Stop, cue));
        } else {
            // English is quoted in every language, but its short words are others' nouns.
            let quoted = english::stop_words().filter(|word| {
                word.len() > 2 && !language.is_latin()
                    || ["the", "and", "of", "with"].contains(word)
            });
            language
                .stop_words()
                .into_iter()
                .chain(quoted)
                .for_each(|word| list(language, word, Listed::Stop, Cue::None));
        }
        language.connectors().for_each(|word| list(language, word, Listed::Connector, Cue::None));
    }
    (interned, spellings)
}

pub(super) struct Reader<'a> {
    pub interned: &'a Interner,
    pub spellings: &'a [Spelling<'a>],
    pub preset: Preset,
}

impl Reader<'_> {
    pub fn role(&self, word: &str, case: Case, own: &Usage, id: usize, is_acronym: bool) -> Role {
        let (spelling, language) = (&self.spellings[id], Language(self.interned.tag(id as u32)));
        let entry = spelling.entry.unwrap_or(Entry::UNLISTED);
        let is_english = language == Language::ENGLISH;
        // "New" is mostly in names, though "new" is the commoner word.
        let is_name = case == Case::Capitalised
            && (spelling.is_name() || (own.inner >= 2 && 3 * own.inner >= own.count));
        match (spelling.listed, role::of_symbol(word)) {
            _ if is_acronym => Role::Name,
            (Listed::Connector, _) => Role::Connector,
            (Listed::Stop, _) if word != "A" && word != "I" => Role::Stop,
            (_, Some(Role::Code)) if word.starts_with(is_unspaced) => Role::Doubtful,
            (_, Some(symbol)) => symbol,
            _ if is_english && word.contains(['\'', '’']) && !word.starts_with('O') => Role::Stop,
            _ if self.preset == Preset::Paper => role::by_paper(&entry),
            (Listed::Weak, _) if !is_name || language.capitalises_nouns() => Role::Other,
            _ if language.capitalises_nouns() && spelling.lower > spelling.capitalised => {
                Role::Participle
            }
            _ if language.capitalises_nouns() => Role::Noun,
            _ if is_name
                && entry.class == Class::Adjective
                && spelling.is_name()
                && entry.category == Category::Name =>
            {
                Role::Adjective
            }
            _ if is_name => Role::Name,
            (Listed::EmptyModifier, _) if entry.class != Class::Noun => Role::Other,
            _ if is_english => role::of_english(&entry, &spelling.usage),
            _ => Role::Noun,
        }
    }

    /// English loses only its plural, since Snowball would join "policy" to "police".
    pub fn normal_form(&self, id: usize, case: Case) -> Cow<'_, str> {
        let (word, spelling) = (self.interned.get(id as u32), &self.spellings[id]);
        let language = Language(self.interned.tag(id as u32));
        if spelling.is_stop() {
            return word.into();
        } else if language != Language::ENGLISH || self.preset == Preset::Paper {
            return language.stem(word);
        }
        let seen = |word: &str| {
            self.interned.find(language.0, word).map(|id| &self.spellings[id as usize])
        };
        let singular = match spelling.entry {
            Some(entry) if entry.class != Class::Unknown => entry.singular(word),
            _ if spelling.is_name() && case != Case::Capitals => None,
            _ => (word.strip_suffix('s'))
                .filter(|bare| {
                    seen(bare).is_some_and(|it| !it.is_stop())
                        && language.stem(bare) == language.stem(word)
                })
                .map(String::from),
        };
        // "Windows" is not the plural of "window".
        let is_apart = |singular: &String| {
            spelling.is_name()
                && spelling.capitalised >= 3
                && seen(singular).is_some_and(|it| it.lower > it.capitalised)
        };
        singular.filter(|singular| !is_apart(singular)).map_or(word.into(), Cow::Owned)
    }
}
