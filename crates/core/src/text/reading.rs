//! Reads one exact form: is it a stop word, an acronym, a name, a plural?

use std::borrow::Cow;

use super::lexicon::{Category, Class, Entry};
use super::listed::{self, Listed};
use super::role::{self, Role};
use super::scan::APOSTROPHES;
use super::script::is_unspaced;
use super::spelling::{Case, Spelling, Spellings};
use super::usage::Usage;
use super::{Language, english, foreign};
use crate::Preset;

/// One exact form, with all that is known of it.
pub(super) struct Reading<'a> {
    all: &'a Spellings<'a>,
    /// The id of its spelling.
    pub id: u32,
    word: &'a str,
    case: Case,
    pub own: Usage,
    pub spelling: &'a Spelling<'a>,
    pub language: Language,
    preset: Preset,
}

impl<'a> Reading<'a> {
    /// The form at this position, which is spelled `word`.
    pub fn new(all: &'a Spellings<'a>, form: usize, word: &'a str, preset: Preset) -> Self {
        let (id, case, own) = all.forms[form];
        let (spelling, language) = (&all.facts[id as usize], Language(all.folded.tag(id)));
        Self { all, id, word, case, own, spelling, language, preset }
    }

    /// Whether its capitals make a word of its own ("WHO", "AIDS") and are not emphasis.
    pub fn is_acronym(&self) -> bool {
        let (own, all) = (&self.own, &self.spelling.usage);
        if self.case != Case::Capitals || self.preset == Preset::Paper || own.inner == 0 {
            false
        } else if self.spelling.is_stop() {
            own.inner >= 2 && 3 * own.as_noun >= own.count && 50 * own.count >= all.count.min(500)
        } else {
            self.word.len() <= 7 && 3 * self.spelling.capitals >= all.count
        }
    }

    /// Whether it is a stop word that is mostly part of a name: "Six Nations", "Estados Unidos".
    fn is_stop_word_in_name(&self) -> bool {
        self.spelling.is_stop()
            && self.case == Case::Capitalised
            && self.preset == Preset::Standard
            && 2 * self.own.inner > self.own.count
            && if self.language == Language::ENGLISH {
                english::is_number(self.word)
            } else {
                self.word.chars().count() > 5
            }
    }

    /// Its normal form, if its letter case sets it apart from the same letters in lower case.
    pub fn own_key(&self) -> Option<String> {
        // "AIDS" is no plural of "aid", but "URLs" is one of "URL".
        let seems_plural = |entry: Entry| entry.is_plural() && !self.word.ends_with('s');
        let is_also_a_word = |it: &Spelling| {
            it.is_stop() || it.entry.is_some_and(|entry| it.lower > 0 || seems_plural(entry))
        };
        // "ATMs" goes where "ATM" goes.
        let singular = || {
            let bare = self.folded().strip_suffix('s').filter(|_| self.word.ends_with('s'))?;
            self.all.find(self.language, bare).filter(|it| 3 * it.capitals >= it.usage.count)
        };
        if self.is_acronym()
            && (is_also_a_word(self.spelling) || singular().is_some_and(is_also_a_word))
        {
            Some(self.word.trim_end_matches('s').replace(['.', '-'], ""))
        } else {
            self.is_stop_word_in_name().then(|| self.word.into())
        }
    }

    /// How well it would do as its lemma's label. A capital that starts a sentence says little.
    pub fn weight_as_label(&self, key: impl Fn() -> &'a str) -> u64 {
        let sure = if self.case == Case::Lower { self.own.count } else { self.own.inner };
        let has =
            |word: &str| self.all.find(self.language, word).is_some_and(|it| it.usage.count > 0);
        let plainness = match self.language {
            Language::ENGLISH => 1,
            // A list may have a noun's plain form as a weak word, and none of its other forms.
            language if self.role().is_noun() || self.spelling.listed == Listed::Weak => {
                16 * foreign::plainness(language, self.folded(), key(), &has)
            }
            _ => 1,
        };
        (8 * u64::from(sure) + u64::from(self.own.count)) * plainness
    }

    pub fn role(&self) -> Role {
        let Self { word, spelling, language, own, .. } = *self;
        let entry = spelling.entry.unwrap_or(Entry::UNLISTED);
        let is_english = language == Language::ENGLISH;
        // "New" is mostly in names, though "new" is the commoner word.
        let is_name = self.case == Case::Capitalised
            && (spelling.is_name() || (own.inner >= 2 && 3 * own.inner >= own.count));
        match (spelling.listed, role::of_symbol(word)) {
            (_, Some(Role::Opaque)) => Role::Opaque,
            _ if self.is_acronym() || self.is_stop_word_in_name() => Role::Name,
            (Listed::Connector, _) => Role::Connector,
            (Listed::Stop, _) if !is_english || (word != "A" && word != "I") => Role::Stop,
            _ if !is_english && listed::has_chinese_particle(word) => Role::Stop,
            (_, Some(Role::Code)) if word.starts_with(is_unspaced) => Role::Doubtful,
            (_, Some(symbol)) => symbol,
            _ if is_english && word.contains(APOSTROPHES) && !word.starts_with('O') => Role::Stop,
            _ if self.preset == Preset::Paper => role::by_paper(&entry),
            _ if spelling.usage.is_answer() && !is_name => Role::Noun,
            (Listed::Weak, _) if !is_name || language.capitalises_nouns() => Role::Other,
            _ if language.capitalises_nouns()
                && (self.case == Case::Lower || spelling.lower > spelling.capitalised) =>
            {
                Role::Participle
            }
            _ if language.capitalises_nouns() => Role::Noun,
            _ if is_name && entry.class == Class::Adjective && entry.category == Category::Name => {
                Role::Adjective
            }
            _ if is_name => Role::Name,
            (Listed::EmptyModifier, _) if entry.class != Class::Noun => Role::Other,
            _ if is_english && entry.class == Class::Unknown => {
                role::of_english(&Entry::guess(self.folded()), &spelling.usage)
            }
            _ if is_english => role::of_english(&entry, &spelling.usage),
            _ if foreign::is_verb(language, self.folded(), word) => Role::Other,
            _ if foreign::is_adjective(language, self.folded()) => Role::Adjective,
            _ if spelling.is_doubtful => Role::Doubtful,
            _ => Role::Noun,
        }
    }

    /// English loses only its plural, since Snowball would join "policy" to "police".
    pub fn normal_form(&self) -> Cow<'a, str> {
        if self.spelling.is_stop() {
            self.folded().into()
        } else if self.language != Language::ENGLISH || self.preset == Preset::Paper {
            self.language.stem(self.without_genitive())
        } else {
            // "Windows" is not the plural of "window".
            let is_name = self.spelling.is_name() && self.spelling.capitalised >= 3;
            let is_common = |word: &str| {
                self.all.find(self.language, word).is_some_and(|it| it.lower > it.capitalised)
            };
            self.singular()
                .filter(|singular| !(is_name && is_common(singular)))
                .unwrap_or(self.folded().into())
        }
    }

    /// Snowball leaves the "s" of "Chinas".
    fn without_genitive(&self) -> &'a str {
        let is_commoner = |bare: &&str| {
            let uses = self.all.find(self.language, bare).map_or(0, |it| it.capitalised);
            bare.len() > 3 && uses > self.spelling.usage.count
        };
        let bare = self.folded().strip_suffix('s').filter(|_| self.language.code() == "de");
        bare.filter(is_commoner).unwrap_or(self.folded())
    }

    fn singular(&self) -> Option<Cow<'a, str>> {
        let (word, seen) = (self.folded(), |word: &str| self.all.find(self.language, word));
        let bare = word.strip_suffix('s');
        match self.spelling.entry {
            Some(entry) if entry.class != Class::Unknown => {
                // "Bases" is of "basis" or of "base", whichever the collection speaks of.
                let listed = entry.singular(word)?;
                let is_noun =
                    |it: &&Spelling| it.entry.is_some_and(|entry| entry.class == Class::Noun);
                let uses = |word: &str| seen(word).filter(is_noun).map_or(0, |it| it.usage.count);
                Some(
                    bare.filter(|bare| *bare != listed && uses(bare) > uses(&listed))
                        .map_or(listed.into(), Cow::from),
                )
            }
            _ if self.spelling.is_name() && self.case != Case::Capitals => None,
            _ => bare
                .filter(|bare| seen(bare).is_some_and(|it| !it.is_stop()))
                .filter(|bare| {
                    self.case == Case::Capitals
                        || self.language.stem(bare) == self.language.stem(word)
                })
                .map(Cow::from),
        }
    }

    fn folded(&self) -> &'a str {
        self.all.folded.get(self.id)
    }
}
