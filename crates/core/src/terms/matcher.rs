use std::ops::Range;

use super::candidate::Candidate;
use super::trie::Trie;
use crate::TermId;
use crate::text::{Text, Token};

/// Finds terms in tokens. Matches may overlap: "polio vaccine" also has "polio" and "vaccine".
pub(crate) struct Matcher {
    trie: Trie,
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
        let mut trie = Trie::new(text.vocabulary.lemmas.len(), 2 * candidates.len());
        let mut states = vec![State::default(); trie.len()];
        for (term, variants) in concepts.iter().enumerate() {
            for &position in variants {
                let Candidate { lemmas, is_surname, .. } = &candidates[position];
                let mut run = lemmas[0].index();
                for &lemma in &lemmas[1..] {
                    states[run].goes_on = true;
                    run = trie.grow(run, lemma);
                    states.resize(trie.len(), State::default());
                }
                let is_surname = *is_surname && variants.len() > 1;
                states[run].found = Some(Variant {
                    term: TermId::at(term),
                    candidate: position as u32,
                    is_surname,
                });
            }
        }
        Self { trie, states }
    }

    /// Calls `found` with each match outside boilerplate, in the order of their starts.
    #[inline]
    pub fn find(
        &self,
        text: &Text,
        tokens: &[Token],
        mut found: impl FnMut(Variant, Range<usize>),
    ) {
        for (start, &token) in tokens.iter().enumerate() {
            let (mut run, mut end) = (Some(text.form(token).lemma.index()), start + 1);
            while let Some(at) = run.filter(|_| !token.is_boilerplate()) {
                let state = self.states[at];
                if let Some(variant) = state.found {
                    found(variant, start..end);
                }
                let next = tokens.get(end).filter(|next| state.goes_on && next.follows_closely());
                (run, end) =
                    (next.and_then(|&next| self.trie.step(at, text.form(next).lemma)), end + 1);
            }
        }
    }
}
