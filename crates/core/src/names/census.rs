//! Every run of capitalised words, with where it stands and what stands beside it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cues::Cue;
use super::runs::{self, Setting};
use super::words::Words;
use crate::base::lists::Lists;
use crate::text::{Gap, Text, Token};
use crate::{DocId, PassageId};

/// The runs that have the same words.
#[derive(Default)]
pub(super) struct Spelling {
    /// The positions among the text's tokens of a run that shows how it is written.
    pub example: Range<usize>,
    /// Its uses inside a sentence and at the start of one, without those in repeated sentences.
    pub inside: u32,
    pub opening: u32,
    /// How many of those have each cue.
    pub cues: [u32; Cue::COUNT],
    /// How many stand in brackets after the ordinary words that they shorten.
    pub shortening: u32,
    /// The example's lead in a running vote, which a majority always wins.
    lead: u32,
}

/// One run.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    /// The position of its first token in the text.
    pub start: u32,
    pub spelling: u32,
}

#[derive(Default)]
pub(super) struct Census {
    pub spellings: Vec<Spelling>,
    pub by_key: FxHashMap<String, u32>,
    /// By document.
    pub sightings: Lists<Sighting>,
    /// Each spelling that stands in brackets straight after another, with that other.
    pub glosses: Vec<(u32, u32)>,
}

impl Census {
    pub fn take(text: &Text, words: &Words) -> Self {
        let mut census = Self::default();
        let mut sightings = Vec::new();
        for document in text.words.documents() {
            census.read(text, words, document, &mut sightings);
            census.sightings.push(sightings.drain(..));
        }
        census
    }

    #[inline(never)]
    fn read(&mut self, text: &Text, words: &Words, document: DocId, seen: &mut Vec<Sighting>) {
        let mut key = String::new();
        for passage in text.words.of(document) {
            for (offset, sentence) in sentences(text, passage) {
                let mut last = None;
                runs::in_sentence(words, sentence, |run, setting, title| {
                    let tokens = &sentence[run.clone()];
                    words.key(tokens, &mut key);
                    let id = self.intern(&key, offset + run.start..offset + run.end);
                    seen.push(Sighting { start: (offset + run.start) as u32, spelling: id });
                    if let Some((end, before)) = last.replace((run.end, id))
                        && end == run.start
                        && tokens[0].gap() == Gap::Bracket
                    {
                        self.glosses.push((id, before));
                    }
                    if setting != Setting::Display && !tokens[0].is_echo() {
                        let spelling = &mut self.spellings[id as usize];
                        spelling.count(words, sentence, run.clone(), setting, title);
                        spelling.vote(text, offset + run.start..offset + run.end);
                    }
                });
            }
        }
    }

    fn intern(&mut self, key: &str, example: Range<usize>) -> u32 {
        self.by_key.get(key).copied().unwrap_or_else(|| {
            let id = self.spellings.len() as u32;
            self.spellings.push(Spelling { example, ..Spelling::default() });
            self.by_key.insert(key.into(), id);
            id
        })
    }
}

/// A passage's sentences, each after the position of its first token, without boilerplate.
fn sentences(text: &Text, passage: PassageId) -> impl Iterator<Item = (usize, &[Token])> {
    let sentences = text.words.tokens_in(passage).chunk_by(|_, next| !next.starts_sentence());
    let placed = sentences.scan(text.words.span(passage).start, |end, sentence| {
        *end += sentence.len();
        Some((*end - sentence.len(), sentence))
    });
    placed.filter(|(_, sentence)| !sentence[0].is_boilerplate())
}

/// "computed tomography (CT)".
fn shortens(words: &Words, sentence: &[Token], run: Range<usize>) -> bool {
    let &[only] = &sentence[run.clone()] else { return false };
    let initials = &words[only].folded;
    let starts_it = |&token: &Token| {
        !words[token].may_be_name && words[token].folded.chars().next() == initials.chars().next()
    };
    only.gap() == Gap::Bracket
        && words[only].is_capitals
        && sentence[..run.start].iter().rev().take(initials.len()).any(starts_it)
}

impl Spelling {
    pub fn uses(&self) -> u32 {
        self.inside + self.opening
    }

    fn vote(&mut self, text: &Text, run: Range<usize>) {
        let form = |run: &Range<usize>| text.words.tokens[run.start].form();
        if self.lead == 0 {
            self.example = run.clone();
        }
        self.lead = if form(&run) == form(&self.example) { self.lead + 1 } else { self.lead - 1 };
    }

    fn count(
        &mut self,
        words: &Words,
        sentence: &[Token],
        run: Range<usize>,
        setting: Setting,
        title: Option<Cue>,
    ) {
        *if setting == Setting::Inside { &mut self.inside } else { &mut self.opening } += 1;
        self.shortening += u32::from(shortens(words, sentence, run.clone()));
        let before =
            sentence[..run.start].last().and_then(|&last| match sentence[run.start].gap() {
                Gap::Space => words[last].before_name,
                Gap::Clause => (words[last].may_be_name
                    && !(words[last].is_capitals || words[last].is_common))
                    .then_some(Cue::Address),
                _ => None,
            });
        let after =
            sentence.get(run.end).and_then(|&next| match (next.gap(), words[next].after_name) {
                (Gap::Possessive, _) => Some(Cue::Owns),
                (Gap::Space, cue) | (Gap::Clause, cue @ Some(Cue::Who)) => cue,
                _ => None,
            });
        // In "the Acme engineer" and "in Acme vans" the first word goes with the last.
        let is_modifier = sentence.get(run.end).is_some_and(|&next| match next.gap() {
            Gap::Space => words[next].is_plain_noun,
            gap => gap <= Gap::Possessive,
        });
        let before = title
            .or(before.filter(|cue| !(is_modifier && matches!(cue, Cue::The | Cue::A | Cue::In))));
        before.into_iter().chain(after).for_each(|cue| self.cues[cue as usize] += 1);
    }
}
