//! Each spelling's normal form and its part in phrases.
//!
//! The forms `Viruses`, `viruses` and `virus` are two spellings, once folded, and one lemma.

use super::interner::Interner;
use super::lexicon::{Category, Entry, Lexicon};
use super::listed::Listed;
use super::passages::Passages;
use super::reading::Reading;
use super::spelling::Spellings;
use super::{Cue, FormId, Language, Role, folded};
use crate::Settings;
use crate::base::ids::LemmaId;

/// What phrase finding needs to know of one exact spelling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub lemma: LemmaId,
    pub role: Role,
    pub cue: Cue,
    /// The lexicon knows no other part of speech for it.
    pub only_noun: bool,
    pub is_plural: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Lemma {
    /// Its commonest spelling, going by uses inside sentences.
    pub form: FormId,
    pub uses: u32,
    pub language: Language,
    pub category: Category,
    /// The log₂ of its uses in a billion words of general text.
    pub frequency: u8,
    /// It is mostly a noun here, and one that means something alone.
    pub can_be_term: bool,
    pub is_acronym: bool,
}

impl Lemma {
    /// Whether it is too rare for the lexicon to know its plural.
    pub fn is_unlisted(&self) -> bool {
        self.frequency <= Entry::UNLISTED.frequency
    }
}

pub(crate) struct Vocabulary {
    pub forms: Vec<Form>,
    pub lemmas: Vec<Lemma>,
    keys: Interner,
    spellings: Interner,
    lemma_of_spelling: Vec<Option<LemmaId>>,
    is_english: Vec<bool>,
}

/// Keeps a stop word of one language apart from a noun of another.
const STOP_TAG: u8 = 1;

/// What a lemma's forms add up to.
#[derive(Clone, Copy, Default)]
struct Tally {
    best_weight: u64,
    uses_as_noun: u32,
}

impl Vocabulary {
    pub fn new(
        text: &Passages,
        languages: &[Language],
        lexicon: &Lexicon,
        settings: &Settings,
    ) -> Self {
        let spellings = Spellings::new(text, languages, lexicon);
        let mut vocabulary = Self {
            forms: Vec::with_capacity(languages.len()),
            lemmas: Vec::with_capacity(spellings.facts.len()),
            keys: Interner::with_capacity(spellings.facts.len()),
            lemma_of_spelling: vec![None; spellings.facts.len()],
            spellings: Interner::with_capacity(0),
            is_english: spellings.facts.iter().map(|it| it.is_english).collect(),
        };
        let mut tallies = Vec::new();
        for form in 0..languages.len() {
            vocabulary.add(
                &Reading::new(&spellings, form, text.forms.get(form as u32), settings.preset),
                &mut tallies,
            );
        }
        vocabulary.exclude_empty_words(&spellings);
        for (spelling, lemma) in spellings.facts.iter().zip(&vocabulary.lemma_of_spelling) {
            if let Some(lemma) = lemma.filter(|_| spelling.usage.is_answer() && !spelling.is_stop())
            {
                vocabulary.lemmas[lemma.index()].can_be_term = true;
            }
        }
        vocabulary.spellings = spellings.folded;
        vocabulary.exclude_stop_words(&settings.stop_words);
        vocabulary
    }

    fn add(&mut self, reading: &Reading, tallies: &mut Vec<Tally>) {
        let lemma = match reading.own_key() {
            Some(key) => LemmaId(self.keys.intern(0, &key)),
            None => *self.lemma_of_spelling[reading.id as usize].get_or_insert_with(|| {
                let tag = if reading.spelling.is_stop() { STOP_TAG } else { 0 };
                LemmaId(self.keys.intern(tag, &reading.normal_form()))
            }),
        };
        let (form, role, is_acronym) =
            (FormId::at(self.forms.len()), reading.role(), reading.is_acronym());
        let entry = reading.spelling.entry.filter(|_| !is_acronym).unwrap_or(Entry::UNLISTED);
        let cue = if role == Role::Name { Cue::None } else { reading.spelling.cue };
        self.forms.push(Form {
            lemma,
            role,
            cue,
            only_noun: entry.noun_tenths == 9,
            is_plural: entry.is_plural(),
        });

        let Entry { category, frequency, .. } = entry;
        let own = Lemma {
            form,
            uses: 0,
            language: reading.language,
            category,
            frequency,
            can_be_term: false,
            is_acronym,
        };
        if lemma.index() == self.lemmas.len() {
            self.lemmas.push(own);
            tallies.push(Tally::default());
        }
        let (facts, tally) = (&mut self.lemmas[lemma.index()], &mut tallies[lemma.index()]);
        let (uses, frequency) = (facts.uses + reading.own.count, facts.frequency.max(frequency));
        let weight = reading.weight_as_label(|| self.keys.get(lemma.0));
        if weight > tally.best_weight {
            (tally.best_weight, *facts) = (weight, own);
        }
        tally.uses_as_noun += if role.is_noun() { reading.own.count } else { 0 };
        *facts = Lemma { uses, frequency, can_be_term: tally.uses_as_noun > uses / 2, ..*facts };
    }

    /// Times, quantities and nouns such as "kind" may be in a phrase, but are no concept alone.
    /// Nor is an inflection of a stop word, which the Russian list leaves out.
    fn exclude_empty_words(&mut self, spellings: &Spellings) {
        /// "Week" is this common; "menopause" is not.
        const COMMON: u8 = 14;
        /// With a capital, "Spring" and "Tesla" are names, but "Year" is only part of a title.
        const COMMON_AS_NAME: u8 = 18;
        for (id, spelling) in (0..).zip(&spellings.facts).filter(|(_, it)| it.listed != Listed::No)
        {
            let (word, language) = (spellings.folded.get(id), Language(spellings.folded.tag(id)));
            let key = match spelling.listed {
                Listed::EmptyNoun => word.into(),
                Listed::Stop if language.code() == "ru" => language.stem(word),
                _ => continue,
            };
            if let Some(lemma) = self.with_key(&key) {
                self.lemmas[lemma.index()].can_be_term = false;
            }
        }
        for (id, lemma) in
            (0..).zip(&mut self.lemmas).filter(|it| it.1.category == Category::Measure)
        {
            let is_name = self.forms[lemma.form.index()].role == Role::Name;
            if lemma.frequency >= if is_name { COMMON_AS_NAME } else { COMMON }
                || super::english::is_in_calendar(self.keys.get(id))
            {
                lemma.can_be_term = false;
            } else {
                lemma.category = Category::Abstract;
            }
        }
    }

    fn exclude_stop_words(&mut self, words: &[String]) {
        let mut stopped = vec![false; self.lemmas.len()];
        for lemma in words.iter().filter_map(|word| self.find(word.trim())) {
            stopped[lemma.index()] = true;
        }
        for form in self.forms.iter_mut().filter(|form| stopped[form.lemma.index()]) {
            form.role = Role::Stop;
            self.lemmas[form.lemma.index()].can_be_term = false;
        }
    }

    /// A lemma's normal form.
    pub fn key(&self, lemma: LemmaId) -> &str {
        self.keys.get(lemma.0)
    }

    /// The lemma with this normal form, if it is no stop word.
    pub fn with_key(&self, key: &str) -> Option<LemmaId> {
        self.keys.find(0, key).map(LemmaId)
    }

    /// The role of a lemma's commonest spelling.
    pub fn role(&self, lemma: LemmaId) -> Role {
        self.forms[self.lemmas[lemma.index()].form.index()].role
    }

    /// The lemma of a folded word, if the collection spells it so in this language.
    pub(super) fn spelled(&self, word: &str, language: Language) -> Option<LemmaId> {
        self.lemma_of_spelling[self.spellings.find(language.0, word)? as usize]
    }

    /// Whether a folded word is one of the collection's languages', and no English one.
    pub fn is_foreign(&self, word: &str) -> bool {
        let mut ids = Language::all().filter_map(|language| self.spellings.find(language.0, word));
        ids.any(|id| !self.is_english[id as usize])
    }

    /// The lemma of a word that a user typed, if the collection has it.
    pub fn find(&self, word: &str) -> Option<LemmaId> {
        let lower = folded(word);
        (self.with_key(word).filter(|_| word != lower))
            .or_else(|| Language::all().find_map(|language| self.spelled(&lower, language)))
            .or_else(|| self.with_key(&lower))
            .or_else(|| self.with_key(&lower.to_uppercase()))
            .or_else(|| self.find_inflected(&lower))
    }

    /// As [`Self::find`], for the many parts of compounds, whose language is known.
    pub fn find_part(&self, part: &str, language: Language) -> Option<LemmaId> {
        let lower = folded(part);
        (self.with_key(part).filter(|_| part != lower))
            .or_else(|| self.spelled(&lower, language))
            .or_else(|| self.with_key(&lower))
            .or_else(|| self.spelled(part.strip_suffix('s')?, language))
    }

    /// The lemma of a word that the collection has only in other inflections.
    fn find_inflected(&self, word: &str) -> Option<LemmaId> {
        let by_stem = |language: Language| {
            self.with_key(&language.stem(word))
                .filter(|lemma| self.lemmas[lemma.index()].language == language)
        };
        let by_plural = |(ending, singular): (&str, &str)| {
            self.with_key(&[word.strip_suffix(ending)?, singular].concat())
        };
        let plurals = [("s", ""), ("es", ""), ("ies", "y")];
        plurals
            .into_iter()
            .find_map(by_plural)
            .or_else(|| Language::all().skip(1).find_map(by_stem))
    }

    /// For each form, the number under which sentences compare it; none for a figure.
    pub(super) fn identities(&self) -> Vec<Option<u32>> {
        let is_figure = |lemma: u32| {
            self.keys.get(lemma).bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        };
        let of_lemma: Vec<_> =
            (0..self.lemmas.len() as u32).map(|it| (!is_figure(it)).then_some(it)).collect();
        self.forms.iter().map(|form| of_lemma[form.lemma.index()]).collect()
    }
}
