//! Words to concepts: nouns and noun phrases with their variants merged (Sanderson & Lawrie,
//! section 2.3.1).

mod acronyms;
mod candidate;
mod census;
mod fragments;
mod grammar;
mod labels;
mod matcher;
mod occurrences;
mod paper;
mod patterns;
mod phrases;
mod tally;
mod variants;

pub(crate) use matcher::Matcher;

use crate::base::ids::LemmaId;
use crate::text::{Lexicon, Text};
use crate::{Preset, Progress, Settings, Stage, parallel};
use occurrences::Occurrences;

/// A noun or noun phrase, with all its variants.
#[derive(Clone, Debug)]
pub struct Term {
    /// Its normal form, unique in the corpus.
    pub key: String,
    /// Its commonest spelling in the text, in its plain form.
    pub label: String,
    /// Other names for it, such as an acronym or a surname.
    pub aliases: Vec<String>,
    /// Whether the text writes it as a proper name.
    pub is_name: bool,
    /// The log₂ of its uses in a billion words of general English: about 6 for a rare word and 19
    /// for a very common one. For a phrase it is an estimate from its rarest word.
    pub general_frequency: u8,
    /// Whether the user asked for it.
    pub is_required: bool,
    pub(crate) lemmas: Vec<LemmaId>,
}

impl Term {
    /// How many words it has.
    pub fn length(&self) -> usize {
        self.lemmas.len()
    }
}

/// Every term of a collection, and where each is.
pub(crate) struct Terms {
    pub terms: Vec<Term>,
    pub matcher: Matcher,
    pub occurrences: Occurrences,
}

impl Terms {
    pub fn find(text: &Text, lexicon: &Lexicon, settings: &Settings, progress: Progress) -> Self {
        progress(Stage::Terms, 0.0);
        let mut candidates = match settings.preset {
            Preset::Paper => paper::candidates(text),
            Preset::Standard => fragments::without_fragments(phrases::candidates(text), text),
        };
        if settings.preset == Preset::Standard {
            acronyms::define(&mut candidates, text);
        }
        candidate::apply_wishes(&mut candidates, text, settings);
        let concepts = match settings.preset {
            Preset::Paper => (0..candidates.len()).map(|candidate| vec![candidate]).collect(),
            Preset::Standard => variants::group(&candidates, text, lexicon),
        };
        progress(Stage::Terms, 0.5);
        let matcher = Matcher::new(&candidates, &concepts, text);
        let (occurrences, spellings) = Occurrences::find(text, &matcher, concepts.len(), progress);
        let term = |concept: usize| {
            let variants: &Vec<usize> = &concepts[concept];
            let main = &candidates[variants[0]];
            let language = text.vocabulary.lemmas[main.lemmas[0].index()].language;
            let spelled = |&variant: &usize| spellings.label(variant, &candidates[variant], text);
            let mut labels = variants.iter().map(|variant| text.plain(spelled(variant), language));
            let frequencies =
                main.lemmas.iter().map(|lemma| text.vocabulary.lemmas[lemma.index()].frequency);
            let rarer_as_phrase = if main.lemmas.len() > 1 { 4 } else { 0 };
            Term {
                key: main.key(text),
                label: labels.next().unwrap_or_default(),
                aliases: labels.collect(),
                is_name: main.is_name,
                general_frequency: frequencies.min().unwrap_or(0).saturating_sub(rarer_as_phrase),
                is_required: variants.iter().any(|&variant| candidates[variant].is_required),
                lemmas: main.lemmas.clone(),
            }
        };
        Self { terms: parallel::map(concepts.len(), term), matcher, occurrences }
    }
}
