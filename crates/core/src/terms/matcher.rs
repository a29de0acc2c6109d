use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use crate::TermId;
use crate::base::ids::LemmaId;
use crate::base::sieve::Sieve;
use crate::text::{Text, Token};

/// Finds terms in tokens. Matches may overlap: "polio vaccine" also has "polio" and "vaccine".
///
/// It is a trie of lemmas. Only its states that start or go on with a term are numbered, from 1.
pub(crate) struct Matcher {
    /// For each form: the state after it alone, and whether it is a later word of some phrase.
    starts: Vec<(u32, bool)>,
    steps: FxHashMap<(u32, LemmaId), u32>,
    states: Vec<State>,
}

#[derive(Clone, Copy, Default)]
struct State {
    found: Option<Variant>,
    goes_on: bool,
}

/// One of a term's names.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    pub term: TermId,
    pub(super) candidate: u32,
    pub(super) is_surname: bool,
}

impl Matcher {
    pub(super) fn new(candidates: &[Candidate], concepts: &[Vec<usize>], text: &Text) -> Self {
        let mut by_lemma = vec![(0, false); text.vocabulary.lemmas.len()];
        let (mut steps, mut states) = (FxHashMap::default(), vec![State::default()]);
        for (term, variants) in concepts.iter().enumerate() {
            for &position in variants {
                let Candidate { lemmas, is_surname, .. } = &candidates[position];
                let mut state = 0;
                for &lemma in lemmas {
                    let (start, is_later) = &mut by_lemma[lemma.index()];
                    *is_later |= state != 0;
                    states[state as usize].goes_on |= state != 0;
                    let next =
                        if state == 0 { start } else { steps.entry((state, lemma)).or_insert(0) };
                    if *next == 0 {
                        *next = states.len() as u32;
                        states.push(State::default());
                    }
                    state = *next;
                }
                let is_surname = *is_surname && variants.len() > 1;
                states[state as usize].found = Some(Variant {
                    term: TermId::at(term),
                    candidate: position as u32,
                    is_surname,
                });
            }
        }
        let starts =
            text.vocabulary.forms.iter().map(|form| by_lemma[form.lemma.index()]).collect();
        Self { starts, steps, states }
    }

    /// Calls `found` with each match outside boilerplate, in the order of their starts.
    #[inline]
    pub fn find(
        &self,
        text: &Text,
        tokens: &[Token],
        sieve: &mut Sieve<(u32, u32)>,
        mut found: impl FnMut(Variant, Range<usize>),
    ) {
        let first_step = |(start, token): (usize, &Token)| {
            let at = self.starts[token.form().index()].0;
            ((start as u32, at), (at != 0) & !token.is_boilerplate())
        };
        for &mut (start, mut at) in sieve.sift(tokens.iter().enumerate().map(first_step)) {
            let mut end = start as usize + 1;
            while at != 0 {
                let state = self.states[at as usize];
                if let Some(variant) = state.found {
                    found(variant, start as usize..end);
                }
                let may_go_on = |next: &&Token| {
                    state.goes_on & next.follows_closely() & self.starts[next.form().index()].1
                };
                let Some(&next) = tokens.get(end).filter(may_go_on) else { break };
                (at, end) =
                    (self.steps.get(&(at, text.form(next).lemma)).copied().unwrap_or(0), end + 1);
            }
        }
    }
}
