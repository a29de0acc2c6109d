//! Everything that a typed word can match: each form, and each part of a compound.

use std::ops::Range;

use crate::base::ids::{FormId, LemmaId};
use crate::text::{Interner, Role, Text, Token, folded, parts};
use crate::{Language, Preset, WordId};

/// A position in [`Spellings`]. A form has its own number, and parts come after the forms.
pub(crate) type SpellingId = u32;

/// Outside English a plural is known only as the same stem at about the same length.
const LONGEST_PLURAL_ENDING: usize = 2;

pub(crate) struct Spellings {
    all: Vec<Spelling>,
    /// Where each form's parts start in `all`, and then where the last one's end.
    parts: Vec<SpellingId>,
    keys: Interner,
    /// The stems that only parts have. Their words are numbered after the corpus's own.
    further_stems: Interner,
    /// The languages of the collection.
    languages: Vec<Language>,
    preset: Preset,
}

#[derive(Clone, Copy)]
struct Spelling {
    /// In `keys`: itself in lower case, and what it shares with its singular or plural.
    folded: u32,
    singular: u32,
    language: Language,
    /// None for a stop word.
    word: Option<WordId>,
}

impl Spellings {
    pub(super) fn new(text: &Text, preset: Preset) -> Self {
        let forms = || (0..).map(FormId).zip(&text.vocabulary.forms);
        let count = text.vocabulary.forms.len();
        let mut spellings = Self {
            all: Vec::with_capacity(count),
            parts: vec![count as u32],
            keys: Interner::with_capacity(count),
            further_stems: Interner::with_capacity(0),
            languages: Language::all().filter(|it| text.languages.contains(it)).collect(),
            preset,
        };
        for (id, form) in forms() {
            spellings.add(text, text.spelling(id), Some(form.lemma), text.language_of(id));
        }
        for (id, _) in forms() {
            let language = text.language_of(id);
            for part in parts(text.spelling(id)) {
                spellings.add(text, part, text.vocabulary.find_part(part, language), language);
            }
            spellings.parts.push(spellings.all.len() as u32);
        }
        spellings
    }

    fn add(&mut self, text: &Text, spelled: &str, lemma: Option<LemmaId>, language: Language) {
        let (lower, stems) = (folded(spelled), text.stems());
        let word = match lemma {
            Some(lemma) => stems.of(lemma),
            None => stems.find(spelled, language).or_else(|| {
                let further = self.further_stems.intern(0, &language.stem(&lower));
                Some(WordId(stems.lemmas.len() as u32 + further))
            }),
        };
        let singular = self.singular(text, spelled, lemma, language);
        let [folded, singular] = [lower, singular].map(|key| self.keys.intern(0, &key));
        self.all.push(Spelling { folded, singular, language, word });
    }

    fn singular(
        &self,
        text: &Text,
        word: &str,
        lemma: Option<LemmaId>,
        language: Language,
    ) -> String {
        let (lower, vocabulary) = (folded(word), &text.vocabulary);
        if language != Language::ENGLISH {
            return language.stem(&lower).into();
        }
        // The paper's keys are stems, which would join "organ" to "organic".
        let key = lemma.filter(|_| self.preset == Preset::Standard).map(|it| vocabulary.key(it));
        // "Oscars" is a plural though a name keeps it, and "news" is none.
        let may_be_plural = lemma.map(|it| &vocabulary.lemmas[it.index()]).is_none_or(|lemma| {
            lemma.is_unlisted() || key.is_none() || vocabulary.forms[lemma.form.index()].is_plural
        });
        match key {
            Some(key) if key != lower => key.into(),
            _ if may_be_plural && lower.len() > 3 && word.ends_with('s') => {
                lower.strip_suffix('s').unwrap_or(&lower).into()
            }
            _ => lower,
        }
    }

    /// How many words there are, with those that only parts have.
    pub(super) fn word_count(&self, text: &Text) -> usize {
        text.stems().lemmas.len() + self.further_stems.len()
    }

    #[inline]
    pub fn word(&self, spelling: SpellingId) -> Option<WordId> {
        self.all[spelling as usize].word
    }

    /// Empty unless it is a compound.
    #[inline]
    pub fn parts(&self, token: Token) -> Range<SpellingId> {
        self.parts[token.form().index()]..self.parts[token.form().index() + 1]
    }

    /// A token's own word, then its parts'.
    #[inline]
    pub fn words(&self, token: Token) -> impl Iterator<Item = WordId> {
        [token.form().0].into_iter().chain(self.parts(token)).filter_map(|it| self.word(it))
    }

    /// The word that has a typed one's stem; none for a stop word.
    pub fn word_like(&self, text: &Text, typed: &str) -> Option<WordId> {
        let stems = text.stems();
        let further = |language: Language| {
            let further = self.further_stems.find(0, &language.stem(&folded(typed)))?;
            Some(WordId(stems.lemmas.len() as u32 + further))
        };
        match text.vocabulary.find(typed) {
            Some(lemma) => stems.of(lemma),
            None => {
                self.languages.iter().find_map(|&it| stems.find(typed, it).or_else(|| further(it)))
            }
        }
    }

    /// The spellings that are a typed word, apart from letter case and plurals.
    pub fn same_as(&self, text: &Text, typed: &str) -> Vec<SpellingId> {
        let (lower, lemma) = (folded(typed), text.vocabulary.find(typed));
        let (own, letters) = (self.keys.find(0, &lower), lower.chars().count());
        let singular_in = |&language: &Language| {
            Some((language, self.keys.find(0, &self.singular(text, typed, lemma, language))?))
        };
        let singulars: Vec<_> = self.languages.iter().filter_map(singular_in).collect();
        let is_about_as_long =
            |key| self.keys.get(key).chars().count().abs_diff(letters) <= LONGEST_PLURAL_ENDING;
        let mut same = self.those(|it| {
            Some(it.folded) == own
                || singulars.contains(&(it.language, it.singular))
                    && (it.language == Language::ENGLISH || is_about_as_long(it.folded))
        });
        // "U.S." may be written "US", but is not the word "us".
        if typed.contains('.') && !typed.contains(|it: char| it.is_ascii_digit()) {
            same.retain(|&id| {
                let spelled = text.words.forms.get(id);
                let is_word = text.vocabulary.forms[id as usize].role == Role::Stop;
                !is_word || spelled.contains('.') || !spelled.contains(char::is_lowercase)
            });
        }
        same
    }

    /// The spellings that start so, in any letter case.
    pub fn starting_with(&self, typed: &str) -> Vec<SpellingId> {
        let start = folded(typed);
        self.those(|it| self.keys.get(it.folded).starts_with(&start))
    }

    fn those(&self, is_wanted: impl Fn(&Spelling) -> bool) -> Vec<SpellingId> {
        (0..).zip(&self.all).filter(|(_, it)| is_wanted(it)).map(|(id, _)| id).collect()
    }
}
