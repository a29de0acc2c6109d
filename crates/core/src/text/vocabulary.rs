//! Each spelling's normal form and its part in phrases.
//!
//! The forms `Viruses`, `viruses` and `virus` are two spellings, once folded, and one lemma.

use super::interner::Interner;
use super::lexicon::{Category, Class, Entry, Lexicon};
use super::passages::Passages;
use super::role::Role;
use super::script::{folded, push_folded};
use super::spelling::{Case, Listed, Reader, Spelling, listed_words};
use super::usage;
use super::{Cue, FormId, Language};
use crate::ids::LemmaId;
use crate::{Preset, Settings};

/// What phrase finding needs to know of one exact spelling.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Form {
    pub lemma: LemmaId,
    pub role: Role,
    pub cue: Cue,
    /// The lexicon knows no other part of speech for it.
    pub only_noun: bool,
}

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

pub(crate) struct Vocabulary {
    pub forms: Vec<Form>,
    pub lemmas: Vec<Lemma>,
    keys: Interner,
    spellings: Interner,
    lemma_of_spelling: Vec<Option<LemmaId>>,
}

/// Keeps a stop word of one language apart from a noun of another.
const STOP_TAG: u8 = 1;

impl Vocabulary {
    pub fn new(
        text: &Passages,
        languages: &[Language],
        lexicon: &Lexicon,
        settings: &Settings,
    ) -> Self {
        let (mut interned, mut spellings) = listed_words(languages, text.forms.len());
        let mut folded = String::new();
        let spelling_of: Vec<usize> = (0..text.forms.len())
            .map(|form| {
                folded.clear();
                push_folded(text.forms.get(form as u32), &mut folded);
                interned.intern(languages[form].0, &folded) as usize
            })
            .collect();
        spellings.resize(interned.len(), Spelling::default());
        for (id, spelling) in (0..).zip(&mut spellings) {
            if interned.tag(id) == Language::ENGLISH.0 {
                spelling.entry = lexicon.get(interned.get(id));
                if !spelling.is_stop()
                    && spelling.entry.is_some_and(|it| it.class == Class::Adjective)
                {
                    spelling.cue = Cue::BeforeNoun;
                }
            }
        }

        let cues: Vec<_> =
            spelling_of.iter().map(|&id| (spellings[id].cue, spellings[id].is_stop())).collect();
        let usage = usage::count(text, &cues);
        let cases: Vec<Case> =
            (0..usage.len() as u32).map(|form| Case::of(text.forms.get(form))).collect();
        for ((&id, own), case) in spelling_of.iter().zip(&usage).zip(&cases) {
            let spelling = &mut spellings[id];
            spelling.usage.add(*own);
            match case {
                Case::Lower => spelling.lower += own.count,
                Case::Capitalised => spelling.capitalised += own.inner,
                Case::Capitals => spelling.capitals += own.count,
            }
        }

        let mut vocabulary = Self {
            forms: Vec::with_capacity(usage.len()),
            lemmas: Vec::new(),
            keys: Interner::with_capacity(spellings.len()),
            lemma_of_spelling: vec![None; spellings.len()],
            spellings: Interner::default(),
        };
        let reader = Reader { interned: &interned, spellings: &spellings, preset: settings.preset };
        // For each lemma: its best form's weight, and its uses as a noun less its other uses.
        let mut tallies: Vec<(u64, i64)> = Vec::new();
        for (form, (&id, own)) in spelling_of.iter().zip(&usage).enumerate() {
            let (word, spelling) = (text.forms.get(form as u32), &spellings[id]);
            let is_acronym = settings.preset == Preset::Standard
                && cases[form] == Case::Capitals
                && spelling.has_acronym(word, own);
            let role = reader.role(word, cases[form], own, id, is_acronym);
            let lemma = if is_acronym
                && (spelling.is_stop() || spelling.entry.is_some_and(|_| spelling.lower > 0))
            {
                LemmaId(vocabulary.keys.intern(0, &word.replace(['.', '-', 's'], "")))
            } else {
                *vocabulary.lemma_of_spelling[id].get_or_insert_with(|| {
                    let tag = if spelling.is_stop() { STOP_TAG } else { 0 };
                    LemmaId(vocabulary.keys.intern(tag, &reader.normal_form(id, cases[form])))
                })
            };
            let entry = spelling.entry.filter(|_| !is_acronym).unwrap_or(Entry::UNLISTED);
            let cue = if is_acronym { Cue::None } else { spelling.cue };
            vocabulary.forms.push(Form { lemma, role, cue, only_noun: entry.noun_tenths == 9 });

            if lemma.index() == tallies.len() {
                tallies.push((0, 0));
                vocabulary.lemmas.push(Lemma {
                    form: FormId::at(form),
                    uses: 0,
                    language: languages[form],
                    category: entry.category,
                    frequency: entry.frequency,
                    can_be_term: true,
                    is_acronym,
                });
            }
            let (facts, (best, nouns)) =
                (&mut vocabulary.lemmas[lemma.index()], &mut tallies[lemma.index()]);
            let weight =
                8 * u64::from(if cases[form] == Case::Lower { own.count } else { own.inner })
                    + u64::from(own.count);
            if weight > *best {
                (*best, facts.form, facts.category) = (weight, FormId::at(form), entry.category);
                facts.is_acronym = is_acronym;
            }
            facts.uses += own.count;
            facts.frequency = facts.frequency.max(entry.frequency);
            *nouns += if role.is_noun() { i64::from(own.count) } else { -i64::from(own.count) };
            facts.can_be_term = *nouns > 0;
        }
        vocabulary.spellings = interned;
        vocabulary.exclude_empty_nouns(&spellings);
        vocabulary.exclude_stop_words(&settings.stop_words);
        vocabulary
    }

    /// Times, quantities and nouns such as "kind" may be in a phrase, but are no concept alone.
    fn exclude_empty_nouns(&mut self, spellings: &[Spelling]) {
        /// "Week" is this common; "menopause" is not.
        const COMMON: u8 = 14;
        for id in (0..spellings.len()).filter(|&id| spellings[id].listed == Listed::EmptyNoun) {
            if let Some(lemma) = self.keys.find(0, self.spellings.get(id as u32)) {
                self.lemmas[lemma as usize].can_be_term = false;
            }
        }
        for lemma in self.lemmas.iter_mut().filter(|lemma| lemma.category == Category::Measure) {
            if lemma.frequency >= COMMON || self.forms[lemma.form.index()].role == Role::Name {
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

    /// The lemma of a word that a user typed, if the collection has it.
    pub fn find(&self, word: &str) -> Option<LemmaId> {
        let lower = folded(word);
        let spelled = |language: Language| {
            self.lemma_of_spelling[self.spellings.find(language.0, &lower)? as usize]
        };
        (self.with_key(word).filter(|_| word != lower))
            .or_else(|| Language::all().find_map(spelled))
            .or_else(|| self.with_key(&lower))
            .or_else(|| self.with_key(&lower.to_uppercase()))
    }

    /// For each form, the number under which sentences compare it; none for a figure.
    pub(super) fn identities(&self) -> Vec<Option<u32>> {
        let is_figure = |form: &Form| {
            self.key(form.lemma).bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic())
        };
        self.forms.iter().map(|form| (!is_figure(form)).then_some(form.lemma.0)).collect()
    }
}
