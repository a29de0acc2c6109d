//! The languages that Topicary knows, and what it knows of each.

use rust_stemmers::{Algorithm, Stemmer};

use super::english;

/// A language that has stop words here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(pub(super) u8);

/// Writing systems, as far as they tell languages apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    Greek,
    Cyrillic,
    Hebrew,
    Arabic,
    Tamil,
    Thai,
    Han,
    Kana,
    Hangul,
}

impl Script {
    pub const COUNT: usize = Self::Hangul as usize + 1;

    pub fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '\u{370}'..'\u{400}' => Self::Greek,
            '\u{400}'..'\u{530}' => Self::Cyrillic,
            '\u{590}'..'\u{600}' => Self::Hebrew,
            '\u{600}'..'\u{700}' => Self::Arabic,
            '\u{b80}'..'\u{c00}' => Self::Tamil,
            '\u{e00}'..'\u{e80}' => Self::Thai,
            '\u{3040}'..'\u{3100}' => Self::Kana,
            '\u{3400}'..'\u{a000}' => Self::Han,
            '\u{ac00}'..'\u{d7b0}' => Self::Hangul,
            _ if letter.is_alphabetic() => Self::Latin,
            _ => return None,
        })
    }
}

/// Code, name, script, stemmer, and the function words that may stand inside a noun phrase.
type Facts = (&'static str, &'static str, Script, Option<Algorithm>, &'static str);

const LANGUAGES: [Facts; 24] = {
    use Algorithm as A;
    use Script as S;
    [
        ("en", "English", S::Latin, Some(A::English), "of for and"),
        ("ar", "Arabic", S::Arabic, Some(A::Arabic), ""),
        ("zh", "Chinese", S::Han, None, ""),
        ("da", "Danish", S::Latin, Some(A::Danish), "af for"),
        ("nl", "Dutch", S::Latin, Some(A::Dutch), "van voor de der den"),
        ("fi", "Finnish", S::Latin, Some(A::Finnish), ""),
        ("fr", "French", S::Latin, Some(A::French), "de d du des la l à"),
        ("de", "German", S::Latin, Some(A::German), "von für der"),
        ("el", "Greek", S::Greek, Some(A::Greek), "του τησ των"),
        ("he", "Hebrew", S::Hebrew, None, ""),
        ("hu", "Hungarian", S::Latin, Some(A::Hungarian), ""),
        ("it", "Italian", S::Latin, Some(A::Italian), "di d del della dell dei delle degli"),
        ("ja", "Japanese", S::Kana, None, ""),
        ("ko", "Korean", S::Hangul, None, ""),
        ("no", "Norwegian", S::Latin, Some(A::Norwegian), "av for"),
        ("pl", "Polish", S::Latin, None, ""),
        ("pt", "Portuguese", S::Latin, Some(A::Portuguese), "de do da dos das"),
        ("ro", "Romanian", S::Latin, Some(A::Romanian), "de"),
        ("ru", "Russian", S::Cyrillic, Some(A::Russian), ""),
        ("es", "Spanish", S::Latin, Some(A::Spanish), "de del la los las"),
        ("sv", "Swedish", S::Latin, Some(A::Swedish), "av för"),
        ("ta", "Tamil", S::Tamil, Some(A::Tamil), ""),
        ("th", "Thai", S::Thai, None, ""),
        ("tr", "Turkish", S::Latin, Some(A::Turkish), ""),
    ]
};

const WEAK_WORDS: &str = include_str!("../../tables/weak-words.tsv");

impl Language {
    pub(crate) const ENGLISH: Self = Self(0);
    pub(super) const COUNT: usize = LANGUAGES.len();

    /// English, then the others by name.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The language with this ISO 639-1 code or English name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all()
            .find(|it| name.eq_ignore_ascii_case(it.code()) || name.eq_ignore_ascii_case(it.name()))
    }

    /// Its ISO 639-1 code.
    pub fn code(self) -> &'static str {
        self.facts().0
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        self.facts().1
    }

    pub(super) fn script(self) -> Script {
        self.facts().2
    }

    pub(crate) fn puts_head_first(self) -> bool {
        matches!(self.code(), "ar" | "es" | "fr" | "he" | "it" | "pt" | "ro" | "th")
    }

    pub(crate) fn puts_adjectives_last(self) -> bool {
        self.puts_head_first() && self.is_latin()
    }

    pub(crate) fn has_spaces(self) -> bool {
        !matches!(self.script(), Script::Han | Script::Kana | Script::Thai)
    }

    pub(super) fn is_latin(self) -> bool {
        self.script() == Script::Latin
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self.code() == "de"
    }

    pub(crate) fn stem(self, word: &str) -> std::borrow::Cow<'_, str> {
        self.facts().3.map_or(word.into(), |algorithm| Stemmer::create(algorithm).stem(word))
    }

    pub(super) fn connectors(self) -> impl Iterator<Item = &'static str> {
        self.facts().4.split_ascii_whitespace()
    }

    /// Grammatical words, which end a phrase and are never searched for.
    pub(super) fn stop_words(self) -> Vec<&'static str> {
        match stop_words::lookup(self.code()) {
            _ if self == Self::ENGLISH => english::stop_words().collect(),
            Some(words) => words.to_vec(),
            None => self.weak_words().collect(),
        }
    }

    /// Common words that are no topic, unless they are part of a name.
    pub(super) fn weak_words(self) -> impl Iterator<Item = &'static str> {
        let line = WEAK_WORDS.lines().find_map(|line| line.strip_prefix(self.code()));
        line.unwrap_or_default().split_ascii_whitespace()
    }

    fn facts(self) -> &'static Facts {
        &LANGUAGES[usize::from(self.0)]
    }
}
