//! Which of its spellings in the text a term is shown by.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::matcher::Variant;
use crate::Language;
use crate::base::hash::mix;
use crate::base::ids::LemmaId;
use crate::text::{Gap, Text, Token};

/// For each spelling of each phrase: its weight, and where it first stands.
#[derive(Default)]
pub(super) struct Votes(FxHashMap<(u32, u64), (u32, Range<u32>)>);

impl Votes {
    pub fn add(&mut self, text: &Text, variant: Variant, at: Range<usize>) {
        let tokens = &text.words.tokens[at.clone()];
        let words = tokens.iter().map(|token| token.form().0);
        let spelling = words
            .chain(tokens[1..].iter().map(|token| token.gap() as u32))
            .fold(0, |hash, it| mix(hash, it.into()));
        let first = (0, at.start as u32..at.end as u32);
        // The capital that starts a sentence is not the phrase's own.
        let is_own_case = tokens[0].follows_closely()
            || !text.spelling(tokens[0].form()).starts_with(char::is_uppercase);
        // Where words have cases, the spelling with the most plain forms is the likeliest nominative.
        let is_plain = |token: &&Token| {
            let lemma = &text.vocabulary.lemmas[text.form(**token).lemma.index()];
            lemma.language != Language::ENGLISH && lemma.form == token.form()
        };
        let plainness = 1 << (2 * tokens.iter().filter(is_plain).count().min(3));
        self.0.entry((variant.candidate, spelling)).or_insert(first).0 +=
            plainness * if is_own_case { 8 } else { 1 };
    }

    pub fn winners(self) -> Labels {
        let mut votes: Vec<_> = self
            .0
            .into_iter()
            .map(|((candidate, _), (weight, at))| (candidate, weight, at))
            .collect();
        votes.sort_by_key(|(candidate, weight, at)| {
            (*candidate, std::cmp::Reverse(*weight), at.start)
        });
        votes.dedup_by_key(|(candidate, ..)| *candidate);
        Labels(votes.into_iter().map(|(candidate, _, at)| (candidate as usize, at)).collect())
    }
}

/// Where each phrase has its best spelling.
pub(super) struct Labels(FxHashMap<usize, Range<u32>>);

impl Labels {
    pub fn label(&self, position: usize, candidate: &Candidate, text: &Text) -> String {
        if let Some(at) = self.0.get(&position) {
            return text.spell(&text.words.tokens[at.start as usize..at.end as usize]);
        }
        let form = |lemma: &LemmaId| text.vocabulary.lemmas[lemma.index()].form;
        text.spell(
            &candidate.lemmas.iter().map(|it| Token::new(form(it), Gap::Space)).collect::<Vec<_>>(),
        )
    }
}
