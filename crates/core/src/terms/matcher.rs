use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::grammar::LONGEST_PHRASE;
use crate::TermId;
use crate::base::ids::{FormId, LemmaId};
use crate::base::lists::Lists;
use crate::base::sieve::Sieve;
use crate::text::{self, Role, Text, Token};

/// A longer chain is no compound, but data.
const MOST_PARTS: usize = 16;

/// Finds terms in tokens. Matches may overlap: "polio vaccine" also has "polio" and "vaccine".
///
/// It is a trie of lemmas. Only its states that start or go on with a term are numbered, from 1.
pub(crate) struct Matcher {
    starts: Vec<Start>,
    /// The state after each lemma alone.
    of_lemma: Vec<u32>,
    /// Each compound's parts.
    parts: Lists<Option<LemmaId>>,
    /// The shorter compounds in each: `COVID-19` in `post-COVID-19`.
    inner: Lists<LemmaId>,
    steps: FxHashMap<(u32, LemmaId), u32>,
    states: Vec<State>,
}

/// What a form does in the trie.
#[derive(Clone, Copy)]
struct Start {
    /// The state after it alone.
    state: u32,
    /// Whether it is a later word of some phrase.
    is_later: bool,
    is_compound: bool,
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
        let (mut parts, mut inner, mut starts) = (Lists::default(), Lists::default(), Vec::new());
        for (id, form) in (0..).map(FormId).zip(&text.vocabulary.forms) {
            let spelling = text.spelling(id);
            let is_address = form.role == Role::Opaque && spelling.contains(['@', '/', '.']);
            let own = if is_address { Vec::new() } else { text::parts(spelling) };
            let lemma = |part: &str| text.vocabulary.find_part(part, text.language_of(id));
            let shorter = own.windows(2).filter(|_| own.len() > 2);
            inner.push(shorter.filter_map(|pair| lemma(&pair.concat())));
            parts.push(own.iter().map(|part| lemma(part)));
            let (state, is_later) = by_lemma[form.lemma.index()];
            starts.push(Start { state, is_later, is_compound: !own.is_empty() });
        }
        let of_lemma = by_lemma.into_iter().map(|(state, _)| state).collect();
        Self { starts, of_lemma, parts, inner, steps, states }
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
            let at = self.starts[token.form().index()].state;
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
                    state.goes_on
                        & next.follows_closely()
                        & self.starts[next.form().index()].is_later
                };
                let Some(&next) = tokens.get(end).filter(may_go_on) else { break };
                (at, end) =
                    (self.steps.get(&(at, text.form(next).lemma)).copied().unwrap_or(0), end + 1);
            }
        }
    }

    /// Calls `found` with each match that needs a compound's parts: `Yukos` in `ex-Yukos`, and
    /// `box office` in `box-office`.
    #[inline]
    pub fn find_in_compounds(
        &self,
        text: &Text,
        tokens: &[Token],
        mut found: impl FnMut(TermId, Range<usize>),
    ) {
        let mut earliest = 0;
        for (at, token) in tokens.iter().enumerate() {
            if self.starts[token.form().index()].is_compound && !token.is_boilerplate() {
                for start in earliest.max(at.saturating_sub(LONGEST_PHRASE - 1))..=at {
                    self.find_from(text, &tokens[start..], &mut |term, length| {
                        if start + length > at {
                            found(term, start..start + length);
                        }
                    });
                }
                earliest = at + 1;
            }
        }
    }

    /// The terms that start in the first token, with how many tokens each takes.
    fn find_from(&self, text: &Text, tokens: &[Token], found: &mut dyn FnMut(TermId, usize)) {
        let first = tokens[0].form().index();
        let term_at = |state: u32| self.states[state as usize].found.map(|variant| variant.term);
        let inner = self.inner.get(first).iter();
        inner.filter_map(|it| term_at(self.of_lemma[it.index()])).for_each(|term| found(term, 1));

        let close = 1 + tokens[1..]
            .iter()
            .take(LONGEST_PHRASE)
            .take_while(|it| it.follows_closely())
            .count();
        let words = (1..).zip(&tokens[..close]).flat_map(|(length, &token)| {
            let parts = self.parts.get(token.form().index());
            let whole = parts.is_empty().then(|| Some(text.form(token).lemma));
            parts.iter().copied().chain(whole).map(move |lemma| (lemma, length))
        });
        for skipped in 0..self.parts.get(first).len().clamp(1, MOST_PARTS) {
            let mut state = None;
            for (lemma, length) in words.clone().skip(skipped) {
                let next = lemma.and_then(|lemma| match state {
                    None => Some(self.of_lemma[lemma.index()]),
                    Some(state) => self.steps.get(&(state, lemma)).copied(),
                });
                let Some(next @ 1..) = next else { break };
                term_at(next).into_iter().for_each(|term| found(term, length));
                state = Some(next);
            }
        }
    }
}
