//! What could a group of texts be called, and how true would that name be?
//!
//! A name is a phrase of the writers' own, or a general heading. [`Names`] holds those worth
//! considering, and a [`Pool`] judges some of them for the neighbourhoods of one group.

mod candidates;
mod headings;
mod label;
mod nouns;
mod pool;
mod reasons;
#[cfg(test)]
mod tests;
mod truth;
mod users;

pub use headings::heading_texts;
pub(crate) use headings::{HEADINGS, singular};
pub(crate) use label::capitalised;
pub(crate) use pool::{Pool, Verdicts, exp};
pub use truth::{NameEvidence, NameKind};

use crate::base::lists::Lists;
use crate::vectors::{Dense, Panel, dot};
use crate::{TermId, WordId};

/// Two names with a greater cosine than this read as one.
const SYNONYMS: f32 = 0.8;
/// The share of a theme's texts that must use its name: a phrase, and a heading or a narrower one.
const LEAST_USAGE: [f32; 2] = [0.12, 0.02];
/// A name that is less likely than this to be true is given only where one must be.
const LEAST_TRUTH: f32 = 0.3;

pub(crate) struct Name {
    pub label: String,
    /// The term that spells it, if the collection has one.
    pub term: Option<TermId>,
    /// Its stems, ascending. A heading that no text uses has none.
    stems: Vec<WordId>,
    /// Whether it is a proper name, and whether it may be a person's.
    is_proper: bool,
    pub may_be_person: bool,
    /// How many texts of the sample use it, and how alike those are, from 0 to 1.
    users: u32,
    coherence: f32,
    /// Whether the user has ruled it out.
    is_stopped: bool,
}

/// The names that some texts' themes may have. The headings come first.
pub(crate) struct Names {
    pub names: Vec<Name>,
    /// How many are headings.
    headings: usize,
    /// A unit vector for each name, as wide as the named part of a text's.
    pub vectors: Dense,
    heading_panel: Panel,
    /// By place in the sample: the names that the text uses, and the headings above those.
    pub used: Lists<u32>,
    /// By term: its name.
    of_term: Vec<Option<u32>>,
    /// Outside English, the terms that the model takes for no nouns.
    pub unfit: Vec<TermId>,
    /// Whether the vectors are the encoder's. Otherwise each is the mean of the texts that use it.
    has_meaning: bool,
    are_english: bool,
}

impl Names {
    /// The headings that are broader than a name.
    pub fn broader(&self, name: u32) -> &'static [u32] {
        if self.is_heading(name) { &HEADINGS.broader[name as usize] } else { &[] }
    }

    fn is_heading(&self, name: u32) -> bool {
        (name as usize) < self.headings
    }

    /// Whether a name is a heading with narrower ones.
    pub fn is_broad(&self, name: u32) -> bool {
        self.is_heading(name) && HEADINGS.is_broad[name as usize]
    }

    /// The share of the texts at `places` that use a name.
    pub fn usage(&self, name: u32, places: &[u32]) -> f32 {
        let users = places.iter().filter(|&&place| self.used.get(place as usize).contains(&name));
        users.count() as f32 / places.len() as f32
    }

    /// The usage under which a name is no theme's, however near the encoder puts it. Outside English
    /// few headings have a word, so a broad one cannot be borne out by narrower ones.
    pub fn least_usage(&self, name: u32) -> f32 {
        match self.is_heading(name) {
            false => LEAST_USAGE[0],
            true if self.are_english => LEAST_USAGE[1],
            true => 0.0,
        }
    }

    /// Whether a name may stand over texts, given its chance of being true and their usage of it.
    pub fn is_likely(&self, name: u32, truth: f32, usage: f32) -> bool {
        truth >= LEAST_TRUTH && usage >= self.least_usage(name)
    }

    pub fn of_term(&self, term: TermId) -> Option<u32> {
        self.of_term[term.index()]
    }

    /// Whether a reader would take two names for one.
    pub fn are_alike(&self, a: u32, b: u32) -> bool {
        let (a, b) = (a as usize, b as usize);
        let stems = &self.names[a].stems;
        a == b
            || !stems.is_empty() && *stems == self.names[b].stems
            || self.has_meaning
                && !self.is_within(a, b)
                && !self.is_within(b, a)
                && dot(&self.vectors[a], &self.vectors[b]) > SYNONYMS
    }

    /// Whether a name says again what one above it has said. A narrower heading does not, however
    /// near the encoder puts "Cars" to "Vehicles".
    pub fn repeats(&self, name: u32, above: u32) -> bool {
        self.are_alike(name, above) && !self.broader(name).contains(&above)
    }

    /// Whether one name plainly covers the other: "Sports" and "Golf", or "card" and "lost card".
    pub fn covers(&self, broad: u32, narrow: u32) -> bool {
        self.broader(narrow).contains(&broad) || self.is_within(broad as usize, narrow as usize)
    }

    /// The unfit terms, and those that say no more than a name: "coin" is no part of "Flip coin".
    pub fn terms_not_under(&self, name: u32) -> Vec<TermId> {
        let terms = (0..).zip(&self.names).filter_map(|(at, other)| Some((at, other.term?)));
        let idle = terms.filter(|&(at, _)| self.covers(at, name) || self.are_alike(at, name));
        idle.map(|it| it.1).chain(self.unfit.iter().copied()).collect()
    }

    /// Whether two names may not stand side by side.
    pub fn clash(&self, a: u32, b: u32) -> bool {
        self.are_alike(a, b) || self.covers(a, b) || self.covers(b, a)
    }

    fn is_within(&self, part: usize, whole: usize) -> bool {
        let (part, whole) = (&self.names[part].stems, &self.names[whole].stems);
        (1..whole.len()).contains(&part.len()) && part.iter().all(|stem| whole.contains(stem))
    }
}
