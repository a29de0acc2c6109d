//! What stands around a word or phrase over the whole collection.

use std::hint::select_unpredictable;
use std::ops::Range;

use crate::DocId;
use crate::text::{Cue, Gap, Role, Text, Token};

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
    /// Counts a use, and says whether it is of the sample that [`Self::look_around`] takes.
    #[inline]
    pub fn add(&mut self, document: DocId) -> bool {
        self.count += 1;
        self.documents += u32::from(self.last_document != document.0 + 1);
        self.last_document = document.0 + 1;
        self.count <= SAMPLE
    }

    /// Notes what stands around a use, which is given by the positions of its tokens.
    #[inline]
    pub fn look_around(&mut self, text: &Text, at: Range<usize>) {
        let tokens = &text.words.tokens;
        let (first, last) = (tokens[at.start], tokens[at.end - 1]);
        let is_led = first.follows_closely();
        // A use inside a sentence shows the phrase's own letter case.
        (self.start, self.length) = select_unpredictable(
            is_led | (self.length == 0),
            (at.start as u32, at.len() as u8),
            (self.start, self.length),
        );
        let before = text.form(tokens[at.start.saturating_sub(1)]);
        let in_name = (before.role == Role::Name) & (text.form(first).role == Role::Name);
        let open_left = (first.gap() == Gap::Hyphen) | (in_name & (first.gap() == Gap::Space));
        self.introduced +=
            u8::from(is_led & matches!(before.cue, Cue::Determiner | Cue::BeforeNoun));
        self.after_noun += u8::from(is_led & before.role.is_noun());
        self.after_figure += u8::from(is_led & matches!(before.role, Role::Code | Role::Opaque));

        let next = tokens.get(at.end).copied().unwrap_or(Token::new(last.form(), Gap::Paragraph));
        let (after, runs_on) = (text.form(next), next.gap() <= Gap::Hyphen);
        let like_last = if text.form(last).role == Role::Name { Role::Name } else { Role::Noun };
        let open_right = (next.gap() == Gap::Hyphen) | (runs_on & (after.role == like_last));
        self.verbal += u8::from(runs_on & matches!(after.cue, Cue::Determiner | Cue::BeforeVerb));
        self.before_noun +=
            u8::from(runs_on & (after.role.is_noun() | (after.role == Role::Adjective)));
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
