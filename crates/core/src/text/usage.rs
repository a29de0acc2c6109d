//! How the collection uses each form, which settles what the lexicon leaves open.

use super::passages::Passages;
use crate::{PassageId, parallel};

/// What a function word says of the word after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cue {
    #[default]
    None,
    /// Opens a noun phrase, and so closes a verb: "the", "their".
    Determiner,
    /// Stands before a noun: a preposition or an adjective.
    BeforeNoun,
    /// Stands before a verb: "to", "will", "they".
    BeforeVerb,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub count: u32,
    /// Uses inside a sentence of the text, where a capital is the word's own.
    pub inner: u32,
    /// Uses after a determiner, a preposition or an adjective.
    pub as_noun: u32,
    /// Uses after "to", an auxiliary or a subject, or before an object.
    pub as_verb: u32,
    /// Uses after a determiner with no content word next: "the final", not "the final round".
    pub as_head: u32,
    /// Uses as a whole document, such as the answer "Parking".
    pub alone: u32,
}

impl Usage {
    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.inner += other.inner;
        self.as_noun += other.as_noun;
        self.as_verb += other.as_verb;
        self.as_head += other.as_head;
        self.alone += other.alone;
    }

    /// Whether people give it as an answer, which makes a concept of any word.
    pub fn is_answer(&self) -> bool {
        self.alone >= 2
    }
}

/// `cues` has, for each form, its cue and whether it is a stop word.
pub(super) fn count(text: &Passages, cues: &[(Cue, bool)]) -> Vec<Usage> {
    let share = text.passages.len().div_ceil(parallel::threads());
    let count_share = |turn: usize| {
        let mut usage = vec![Usage::default(); cues.len()];
        (turn * share..text.passages.len())
            .take(share)
            .for_each(|at| add(text, PassageId::at(at), cues, &mut usage));
        usage
    };
    let sum = |mut sum: Vec<Usage>, more: Vec<Usage>| {
        sum.iter_mut().zip(more).for_each(|(sum, more)| sum.add(more));
        sum
    };
    parallel::map(parallel::threads(), count_share).into_iter().reduce(sum).unwrap_or_default()
}

#[inline(never)]
fn add(text: &Passages, passage: PassageId, cues: &[(Cue, bool)], usage: &mut [Usage]) {
    const NOTHING: (Cue, bool) = (Cue::None, true);
    let in_title = text.passages[passage.index()].in_title;
    let tokens = text.tokens_in(passage);
    let is_alone = text.document_span(text.passages[passage.index()].document).len() == 1;
    let mut before = Cue::None;
    for (at, token) in tokens.iter().enumerate() {
        let next = tokens.get(at + 1).filter(|next| next.follows_closely());
        let (after, closed) = next.map_or(NOTHING, |next| cues[next.form().index()]);
        let own = &mut usage[token.form().index()];
        own.count += 1;
        own.inner += u32::from(token.follows_closely() & !in_title);
        let is_verb = (before == Cue::BeforeVerb) | (after == Cue::Determiner);
        own.as_verb += u32::from(is_verb);
        let is_introduced = matches!(before, Cue::Determiner | Cue::BeforeNoun);
        own.as_noun += u32::from(!is_verb & is_introduced);
        own.alone += u32::from(is_alone);
        own.as_head += u32::from((before == Cue::Determiner) & closed);
        before = if next.is_some() { cues[token.form().index()].0 } else { Cue::None };
    }
}
