//! What part a word can play in a noun phrase.

use super::lexicon::{Class, Entry};
use super::usage::Usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Stop,
    /// A stop word that may stand inside a phrase: "quality *of* life".
    Connector,
    /// A figure, a date or an address.
    Opaque,
    /// A small number or one letter, which names a kind: "type *2* diabetes", "hepatitis *A*".
    Code,
    /// A verb, an adverb or an empty modifier: content, but never part of a term.
    Other,
    /// An irregular verb, at which the paper cuts a phrase.
    Separator,
    Adjective,
    /// "*Controlled* trial", but also "police *arrested* him".
    Participle,
    /// More often a verb, but a noun in "drug *use*".
    Doubtful,
    Noun,
    Name,
}

impl Role {
    /// Whether it says something of a text's subject.
    #[inline]
    pub fn is_content(self) -> bool {
        !matches!(self, Self::Stop | Self::Connector | Self::Opaque | Self::Code)
    }

    /// Whether it can be a term, or start one.
    #[inline]
    pub fn is_in_phrases(self) -> bool {
        !matches!(self, Self::Stop | Self::Connector | Self::Opaque | Self::Other)
    }

    /// Whether it can be the second word of a phrase.
    #[inline]
    pub fn may_follow(self) -> bool {
        !matches!(self, Self::Stop | Self::Opaque | Self::Other)
    }

    #[inline]
    pub fn is_stop(self) -> bool {
        matches!(self, Self::Stop | Self::Connector)
    }

    #[inline]
    pub fn is_noun(self) -> bool {
        matches!(self, Self::Noun | Self::Name)
    }
}

/// The role of a word that is no word of any language, if it is one.
pub(super) fn of_symbol(word: &str) -> Option<Role> {
    let bytes = word.as_bytes();
    let first = word.chars().next()?;
    let digits = bytes.iter().filter(|byte| byte.is_ascii_digit()).count();
    if first.is_numeric() {
        let letters = word.trim_start_matches(|c: char| !c.is_alphabetic());
        return match letters {
            "" if bytes.len() <= 3 && !word.contains([',', ':', '/', '-']) => Some(Role::Code),
            // "3G", "3D" and "5-HT" are words; "10m", "3rd" and "1990s" are not.
            _ if digits == 1 && !letters.is_empty() && letters.chars().all(char::is_uppercase) => {
                None
            }
            _ => Some(Role::Opaque),
        };
    }
    let is_address = word.contains(['@', '/']) || (first.is_lowercase() && word.contains('.'));
    if is_address || word.chars().nth(LONGEST_WORD).is_some() || digits > 4 {
        Some(Role::Opaque)
    } else {
        (first.len_utf8() == bytes.len()).then_some(Role::Code)
    }
}

/// In characters. Anything longer is encoded data.
const LONGEST_WORD: usize = 64;

/// The role of an English word in lower case. The lexicon's view counts as a few uses.
pub(super) fn of_english(entry: &Entry, usage: &Usage) -> Role {
    const PRIOR_USES: f32 = 5.0;
    let prior = PRIOR_USES * (f32::from(entry.noun_tenths) + 0.5) / 10.0;
    let noun_share =
        (usage.as_noun as f32 + prior) / ((usage.as_noun + usage.as_verb) as f32 + PRIOR_USES);
    let can_be_noun = entry.noun_tenths > 0;
    match entry.class {
        Class::Adverb | Class::IrregularVerb => Role::Other,
        Class::Adjective
            if can_be_noun && usage.as_head >= 3 && 3 * usage.as_head >= usage.count =>
        {
            Role::Noun
        }
        Class::Adjective => Role::Adjective,
        Class::Participle => Role::Participle,
        Class::Gerund if noun_share < 0.7 || !can_be_noun => {
            if noun_share >= 0.5 {
                Role::Doubtful
            } else {
                Role::Participle
            }
        }
        _ if !can_be_noun => Role::Other,
        Class::Verb if noun_share < 0.7 => Role::Doubtful,
        Class::Noun if entry.noun_tenths < 9 && noun_share < 0.5 => Role::Doubtful,
        Class::Unknown if noun_share < 0.3 => Role::Doubtful,
        _ => Role::Noun,
    }
}

/// The role that the paper gives a word: any part of speech that WordNet allows it.
pub(super) fn by_paper(entry: &Entry) -> Role {
    match entry.class {
        Class::IrregularVerb => Role::Separator,
        _ if entry.noun_tenths > 0 => Role::Noun,
        Class::Adjective | Class::Participle | Class::Gerund => Role::Adjective,
        _ => Role::Other,
    }
}
