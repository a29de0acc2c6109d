//! What stands around a word or phrase over the whole collection.

use std::ops::Range;

use crate::DocId;
use crate::text::{Cue, Gap, Role, Text};

/// The uses whose surroundings are looked at.
const SAMPLE: u32 = 100;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub count: u32,
    pub documents: u32,
    /// One more than the last document that had it.
    last_document: u32,
    /// Where one of its uses is.
    start: u32,
    length: u8,
    /// Of the sampled uses: those after a determiner, a preposition or an adjective;
    pub introduced: u8,
    /// those before an object, "to" or "that";
    pub verbal: u8,
    /// those that run on into another noun; those that are the tail of a name or a compound;
    pub open_right: u8,
    pub open_left: u8,
    /// those that are either; those before any noun, and after one; and those after a figure.
    pub open: u8,
    pub before_noun: u8,
    pub after_noun: u8,
    after_figure: u8,
}

impl Tally {
    /// Counts a use, given by the positions of its tokens.
    #[inline]
    pub fn add(&mut self, text: &Text, at: Range<usize>, document: DocId) {
        self.count += 1;
        self.documents += u32::from(self.last_document != document.0 + 1);
        self.last_document = document.0 + 1;
        if self.count <= SAMPLE {
            self.look_around(text, at);
        }
    }

    #[inline]
    fn look_around(&mut self, text: &Text, at: Range<usize>) {
        let tokens = &text.words.tokens;
        let first = tokens[at.start];
        // A use inside a sentence shows the phrase's own letter case.
        if self.count == 1 || first.follows_closely() {
            (self.start, self.length) = (at.start as u32, at.len() as u8);
        }
        let (mut open_left, mut open_right) = (false, false);
        if first.follows_closely() {
            let before = text.form(tokens[at.start - 1]);
            let in_name = (before.role == Role::Name) & (text.form(first).role == Role::Name);
            open_left = (first.gap() == Gap::Hyphen) | (in_name & (first.gap() == Gap::Space));
            self.introduced += u8::from(matches!(before.cue, Cue::Determiner | Cue::BeforeNoun));
            self.after_noun += u8::from(before.role.is_noun());
            self.after_figure += u8::from(matches!(before.role, Role::Code | Role::Opaque));
        }
        if let Some(&next) = tokens.get(at.end).filter(|next| next.gap() <= Gap::Hyphen) {
            let after = text.form(next);
            let like_last = if text.form(tokens[at.end - 1]).role == Role::Name {
                Role::Name
            } else {
                Role::Noun
            };
            open_right = (next.gap() == Gap::Hyphen) | (after.role == like_last);
            self.verbal += u8::from(matches!(after.cue, Cue::Determiner | Cue::BeforeVerb));
            self.before_noun += u8::from(after.role.is_noun() | (after.role == Role::Adjective));
        }
        self.open_left += u8::from(open_left);
        self.open_right += u8::from(open_right);
        self.open += u8::from(open_left | open_right);
    }

    /// The positions of the tokens of one use.
    pub fn example(&self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    /// Whether it is mostly counted, as "ounces" and "Prozent" are.
    pub fn is_unit(&self) -> bool {
        self.count >= 3 && self.percent(self.after_figure) >= 60
    }

    pub fn percent(&self, uses: u8) -> u32 {
        100 * u32::from(uses) / self.count.min(SAMPLE)
    }
}
