//! Typed links between documents and between their parts, found when they are asked for.
//!
//! This is subsumption again, between two texts of one broad theme. A text's subject is its most
//! telling words. One text generalises another when most of its subject is in the other, less of
//! the other's subject is in it, and its subject's words are the commoner ones: a text on war, and
//! one on the war in the trenches.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Themes;
use crate::vectors::{add_scaled, dot, normalise};
use crate::{Corpus, Counting, DocId, PassageId, WordId};

const SUBJECT_WORDS: usize = 6;
/// A word of the title counts as this many of the text.
const TITLE_WEIGHT: f32 = 3.0;
/// A word is fully in a text that uses it this often, against the text whose subject it is...
const FULL_USE: f32 = 0.33;
/// ...or in which it is this share of all words.
const FULL_SHARE: f32 = 0.04;
/// At least this share of the general text's subject is in the specific one...
const CONTAINED: f32 = 0.5;
/// ...and this much less of the specific text's subject is in the general one.
const MARGIN: f32 = 0.2;
/// Only so many of the texts nearest in meaning are tried, and so many kept in each direction.
const CANDIDATES: usize = 150;
const SHOWN: usize = 5;

/// The texts that one text is linked to, strongest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Related {
    /// Those that it specialises.
    pub more_general: Vec<Relative>,
    /// Those that it generalises.
    pub more_specific: Vec<Relative>,
}

/// The far end of a link.
#[derive(Clone, Debug, PartialEq)]
pub struct Relative {
    /// The linked document, or the one that the linked part is in.
    pub document: DocId,
    /// Where the linked part starts in the text. None for a whole document, or a title alone.
    pub passage: Option<PassageId>,
    /// The share of the general text's subject that is in the specific one.
    pub strength: f32,
    /// The words of the general text's subject that both have.
    pub common: Vec<WordId>,
    /// The words of the specific text's subject that the general one hardly has.
    pub added: Vec<WordId>,
}

/// What a document or a part is about.
struct Profile {
    /// Each word's share of the text.
    uses: FxHashMap<WordId, f32>,
    /// The most telling words, with weights that sum to 1.
    subject: Vec<(WordId, f32)>,
    /// The mean rarity of those words.
    rarity: f32,
}

impl Themes {
    /// The documents that are more general and more specific than this one.
    pub fn related_documents(&self, corpus: &Corpus, document: DocId) -> Related {
        self.related(corpus, self.parts_for(corpus, document), Counting::Documents)
    }

    /// The parts, of any document, that are more general and more specific than the one at this
    /// position among a document's [annotations](Self::annotate).
    pub fn related_parts(&self, corpus: &Corpus, document: DocId, position: usize) -> Related {
        let part = self.parts_for(corpus, document).nth(position);
        part.map_or_else(Related::default, |part| {
            self.related(corpus, part..part + 1, Counting::Passages)
        })
    }

    fn related(&self, corpus: &Corpus, own: Range<usize>, counting: Counting) -> Related {
        let profile = self.profile(corpus, own.clone());
        let mut found = [Vec::new(), Vec::new()];
        for (nearness, other) in self.candidates(own, counting) {
            let document = self.parts.documents[other.start];
            let mut passages = self.parts.texts.passages.get(other.start).iter().copied();
            let passage = passages.find(|&passage| {
                counting == Counting::Passages && !corpus.passage(passage).in_title
            });
            let other = self.profile(corpus, other);
            for (list, [general, specific]) in
                found.iter_mut().zip([[&other, &profile], [&profile, &other]])
            {
                let Some(strength) = general.generalises(specific) else { continue };
                let common = general.subject_words(|share| share > 0.0, specific);
                let added = specific.subject_words(|share| share < 0.5, general);
                list.push((
                    strength * nearness,
                    Relative { document, passage, strength, common, added },
                ));
            }
        }
        let [more_general, more_specific] = found.map(|mut list| {
            list.sort_by(|a, b| b.0.total_cmp(&a.0));
            list.into_iter().take(SHOWN).map(|(_, relative)| relative).collect()
        });
        Related { more_general, more_specific }
    }

    /// The nearest other documents or parts that share a broadest theme with `own`.
    fn candidates(&self, own: Range<usize>, counting: Counting) -> Vec<(f32, Range<usize>)> {
        let broadest = |part: usize| self.scales.of_part(part).first().copied();
        let mut is_shared = vec![false; self.scales.len()];
        own.clone().filter_map(broadest).for_each(|theme| is_shared[theme] = true);
        let centre = self.centre(own.clone());
        let mut near: Vec<(f32, Range<usize>)> = (self.parts.units(counting))
            .filter(|text| {
                *text != own && text.clone().filter_map(broadest).any(|at| is_shared[at])
            })
            .map(|text| (dot(&centre, &self.centre(text.clone())), text))
            .collect();
        near.sort_by(|a, b| b.0.total_cmp(&a.0));
        near.truncate(CANDIDATES);
        near
    }

    fn centre(&self, parts: Range<usize>) -> Vec<f32> {
        let points = &self.ground.vectors.latent;
        let mut sum = vec![0.0; points.width()];
        parts.for_each(|part| add_scaled(&mut sum, 1.0, &points[part]));
        normalise(&mut sum);
        sum
    }

    fn profile(&self, corpus: &Corpus, parts: Range<usize>) -> Profile {
        let mut uses: FxHashMap<WordId, f32> = FxHashMap::default();
        let mut total = 0.0;
        for &passage in parts.flat_map(|part| self.parts.texts.passages.get(part)) {
            let weight = if corpus.passage(passage).in_title { TITLE_WEIGHT } else { 1.0 };
            for word in corpus.words_in(passage) {
                *uses.entry(word).or_default() += weight;
                total += weight;
            }
        }
        uses.values_mut().for_each(|share| *share /= total);

        let rarity = |word: WordId| self.parts.rarity[word.index()];
        let mut subject: Vec<(WordId, f32)> =
            uses.iter().map(|(&word, share)| (word, share * rarity(word))).collect();
        subject.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        subject.truncate(SUBJECT_WORDS);
        // Squared, so that the one word that a text is plainly about outweighs the next five.
        let squares: f32 = subject.iter().map(|(_, weight)| weight * weight).sum();
        subject.iter_mut().for_each(|(_, weight)| *weight *= *weight / squares);
        let rarity = subject.iter().map(|&(word, weight)| weight * rarity(word)).sum();
        Profile { uses, subject, rarity }
    }
}

impl Profile {
    /// The link's strength, if there is one. It never holds both ways, nor round a cycle.
    fn generalises(&self, other: &Self) -> Option<f32> {
        let (forward, backward) = (self.share_in(other), other.share_in(self));
        (forward >= CONTAINED && forward - backward >= MARGIN && self.rarity < other.rarity)
            .then_some(forward)
    }

    fn share_in(&self, other: &Self) -> f32 {
        self.subject.iter().map(|&(word, weight)| weight * self.presence(word, other)).sum()
    }

    /// How far a word of this text is in the other too, from 0 to 1.
    fn presence(&self, word: WordId, other: &Self) -> f32 {
        let full = (FULL_USE * self.uses[&word]).min(FULL_SHARE);
        other.uses.get(&word).map_or(0.0, |theirs| (theirs / full).min(1.0))
    }

    fn subject_words(&self, keep: impl Fn(f32) -> bool, other: &Self) -> Vec<WordId> {
        let words = self.subject.iter().map(|&(word, _)| word);
        words.filter(|&word| keep(self.presence(word, other))).take(3).collect()
    }
}
