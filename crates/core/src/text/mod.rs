//! Documents to words: passages, sentences, languages, parts of speech and repetition.

mod arabic;
mod compounds;
mod detect;
mod endings;
mod english;
mod foreign;
mod german;
mod glance;
mod interner;
mod language;
mod lexicon;
mod listed;
mod passages;
mod plain;
mod reading;
mod recase;
mod repetition;
mod role;
mod russian;
mod scan;
mod script;
mod spelling;
mod stems;
mod token;
mod usage;
mod vocabulary;

use std::sync::{Arc, OnceLock};

pub(crate) use compounds::parts;
pub(crate) use english::is_english_stop_word;
pub(crate) use interner::Interner;
pub(crate) use lexicon::{Category, Class, Entry, Lexicon};
pub use passages::Passage;
pub(crate) use passages::Passages;
pub(crate) use role::Role;
pub(crate) use scan::{APOSTROPHES, scan};
pub use script::needs_word_breaks;
pub(crate) use script::{folded, is_unspaced};
pub(crate) use stems::Stems;
pub(crate) use token::{Gap, Token};
pub(crate) use usage::Cue;
pub(crate) use vocabulary::{Form, Vocabulary};

use crate::base::ids::FormId;
use crate::{BuildError, DocId, Document, Language, Preset, Progress, Settings};

/// Gives the byte offset of each word's end in a run of Chinese, Japanese or Thai.
pub type FindWordBreaks = dyn Fn(&str) -> Vec<usize> + Send + Sync;
pub(crate) type WordBreaks = Arc<FindWordBreaks>;

/// A collection as words.
pub(crate) struct Text {
    pub words: Passages,
    pub vocabulary: Vocabulary,
    pub languages: Vec<Language>,
    /// For each document, itself or the document that it is a copy of.
    pub originals: Vec<DocId>,
    pub word_breaks: Option<WordBreaks>,
    stems: OnceLock<Stems>,
    articles: OnceLock<german::Articles>,
}

impl Text {
    pub fn read(
        documents: &[Document],
        settings: &Settings,
        lexicon: &Lexicon,
        word_breaks: Option<&WordBreaks>,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let word_breaks = word_breaks.filter(|_| needs_word_breaks(documents)).cloned();
        let mut words = Passages::read(documents, word_breaks.as_ref(), progress);
        if words.tokens.is_empty() {
            return Err(BuildError::NoText);
        }
        let languages = match settings.chosen_language()? {
            Some(language) => vec![language; documents.len()],
            None => detect::detect(&words, lexicon),
        };
        let form_languages = recase::by_context(&mut words, documents, &languages, lexicon);
        let vocabulary = Vocabulary::new(&words, &form_languages, lexicon, settings);
        let originals = match settings.preset {
            Preset::Standard => repetition::mark(&mut words, &vocabulary.identities(), documents),
            Preset::Paper => words.documents().collect(),
        };
        let (stems, articles) = Default::default();
        Ok(Self { words, vocabulary, languages, originals, word_breaks, stems, articles })
    }

    /// Made on first use, as a hierarchy of terms needs none.
    pub fn stems(&self) -> &Stems {
        self.stems.get_or_init(|| Stems::new(&self.vocabulary))
    }

    #[inline]
    pub fn form(&self, token: Token) -> &Form {
        &self.vocabulary.forms[token.form().index()]
    }

    pub fn spelling(&self, form: FormId) -> &str {
        self.words.forms.get(form.0)
    }

    /// The documents that are not copies.
    pub fn distinct(&self) -> impl Iterator<Item = DocId> + Clone {
        self.words.documents().filter(|&document| self.originals[document.index()] == document)
    }

    /// The words of a phrase that a user typed.
    pub fn split<'a>(&self, typed: &'a str) -> Vec<&'a str> {
        let mut words = Vec::new();
        scan(typed, self.word_breaks.as_ref(), |bytes, _| words.push(&typed[bytes]));
        words
    }

    /// The language that a form is mostly read in.
    pub fn language_of(&self, form: FormId) -> Language {
        self.vocabulary.lemmas[self.vocabulary.forms[form.index()].lemma.index()].language
    }

    /// Tokens as running text, with a comma for any punctuation.
    pub fn spell(&self, tokens: &[Token]) -> String {
        let mut spelled = String::new();
        for token in tokens {
            let word = self.spelling(token.form());
            spelled += match token.gap() {
                _ if spelled.is_empty() => "",
                Gap::Space if spelled.ends_with(is_unspaced) || word.starts_with(is_unspaced) => "",
                Gap::Space
                    if spelled.rsplit(' ').next().is_some_and(|last| is_elided(last, word)) =>
                {
                    "’"
                }
                Gap::Space => " ",
                Gap::Hyphen => "-",
                Gap::Possessive if spelled.ends_with('s') => "' ",
                Gap::Possessive => "'s ",
                _ => ", ",
            };
            spelled += word;
            if matches!(word.as_bytes(), [.., b'.', b'A'..=b'Z']) {
                spelled.push('.');
            }
        }
        spelled
    }
}

/// Whether an article has lost its vowel to the next word, as in "L’Atelier".
fn is_elided(article: &str, next: &str) -> bool {
    ["d", "l", "dell"].iter().any(|it| it.eq_ignore_ascii_case(article))
        && folded(next).starts_with(|first| "aeiouyhàâéèêîôûœ".contains(first))
}
