//! What the word lists and the whole collection say of each word, in any letter case.

use super::interner::Interner;
use super::lexicon::{Class, Entry, Lexicon};
use super::listed::{self, Listed};
use super::passages::Passages;
use super::script::push_folded;
use super::usage::{self, Usage};
use super::{Cue, Language, foreign};
use crate::parallel;

const SHARD_SPELLINGS: usize = 2048;

/// A word of one language, in any letter case.
#[derive(Clone, Copy, Default)]
pub(super) struct Spelling<'a> {
    pub listed: Listed,
    pub cue: Cue,
    pub entry: Option<Entry<'a>>,
    /// Whether English has it, whatever its language.
    pub is_english: bool,
    pub usage: Usage,
    /// Outside English: the collection seldom uses it as a noun.
    pub is_doubtful: bool,
    /// Its uses in lower case, with a first capital inside a sentence, and in capitals.
    pub lower: u32,
    pub capitalised: u32,
    pub capitals: u32,
}

impl Spelling<'_> {
    pub fn is_stop(&self) -> bool {
        matches!(self.listed, Listed::Stop | Listed::Connector)
    }

    pub fn is_name(&self) -> bool {
        self.capitalised > self.lower
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Case {
    Lower,
    Capitalised,
    Capitals,
}

impl Case {
    fn of(word: &str) -> Self {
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

/// Every word of a collection and every listed word, tagged with its language.
pub(super) struct Spellings<'a> {
    pub folded: Interner,
    pub facts: Vec<Spelling<'a>>,
    /// For each form: its spelling, its letter case and its own uses.
    pub forms: Vec<(u32, Case, Usage)>,
}

impl<'a> Spellings<'a> {
    pub fn new(text: &Passages, languages: &[Language], lexicon: &'a Lexicon) -> Self {
        let (mut folded, mut facts) = (Interner::with_capacity(languages.len()), Vec::new());
        listed::for_each(languages, |language, word, listed, cue| {
            let id = folded.intern(language.0, word) as usize;
            facts.resize(folded.len(), Spelling::default());
            facts[id].listed = listed;
            if cue != Cue::None {
                facts[id].cue = cue;
            }
        });
        let mut buffer = String::new();
        let mut intern = |(form, language): (u32, &Language)| {
            buffer.clear();
            push_folded(text.forms.get(form), &mut buffer);
            folded.intern(language.0, &buffer)
        };
        let ids: Vec<u32> = (0..).zip(languages).map(&mut intern).collect();
        facts.resize(folded.len(), Spelling::default());
        parallel::update(&mut facts, SHARD_SPELLINGS, |first, facts| {
            for (id, spelling) in (first as u32..).zip(facts) {
                let (entry, is_own) =
                    (lexicon.get(folded.get(id)), folded.tag(id) == Language::ENGLISH.0);
                (spelling.entry, spelling.is_english) =
                    (entry.filter(|_| is_own), is_own || entry.is_some());
                if !spelling.is_stop()
                    && spelling.entry.is_some_and(|it| it.class == Class::Adjective)
                {
                    spelling.cue = Cue::BeforeNoun;
                }
            }
        });

        let cues: Vec<_> =
            ids.iter().map(|&id| (facts[id as usize].cue, facts[id as usize].is_stop())).collect();
        let mut forms = Vec::with_capacity(ids.len());
        for ((form, id), own) in (0..).zip(ids).zip(usage::count(text, &cues)) {
            let (spelling, case) = (&mut facts[id as usize], Case::of(text.forms.get(form)));
            spelling.usage.add(own);
            match case {
                Case::Lower => spelling.lower += own.count,
                Case::Capitalised => spelling.capitalised += own.inner,
                Case::Capitals => spelling.capitals += own.count,
            }
            forms.push((id, case, own));
        }
        foreign::learn(&folded, &mut facts);
        Self { folded, facts, forms }
    }

    pub fn find(&self, language: Language, word: &str) -> Option<&Spelling<'a>> {
        self.folded.find(language.0, word).map(|id| &self.facts[id as usize])
    }
}
