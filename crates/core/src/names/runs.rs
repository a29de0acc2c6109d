//! Finds the runs of capitalised words that may be names.
//!
//! "Then Prime Minister Ada Obi left the Bank of Ghana" gives "Prime Minister", "Ada Obi" and
//! "Bank of Ghana".

use std::ops::Range;

use super::cues::{Cue, is_particle};
use super::words::{Word, Words};
use crate::Entity;
use crate::text::{Gap, Token};

/// A longer run is a heading or a list.
const LONGEST: usize = 7;
/// A sentence with this many capitalised words, and no other content, is a headline.
const HEADLINE_WORDS: usize = 4;

/// What the capitals of a run are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    /// Inside a sentence, where they mean a name.
    Inside,
    /// At its start, where any word has one.
    Opening,
    /// In a headline or an office's title, where only names known from elsewhere count.
    Display,
}

/// Calls `found` with each run of a sentence, and the title that stood before it.
pub(super) fn in_sentence(
    words: &Words,
    sentence: &[Token],
    mut found: impl FnMut(Range<usize>, Setting, Option<Cue>),
) {
    let mut at = 0;
    let mut is_headline = None;
    while let Some(skipped) = sentence[at..].iter().position(|&token| words[token].may_be_name) {
        let start = at + skipped;
        if start == 0 && !words[sentence[0]].may_open {
            at = 1;
            continue;
        }
        at = run_end(words, sentence, start);
        let is_headline = *is_headline.get_or_insert_with(|| {
            let common = |&&token: &&Token| words[token].may_be_name && words[token].is_common;
            sentence.len() >= HEADLINE_WORDS
                && !sentence.iter().any(|&token| words[token].is_plain_content)
                && 2 * sentence.iter().filter(common).count() >= HEADLINE_WORDS
        });
        if is_headline || at - start > LONGEST {
            found(start..at, Setting::Display, None);
        } else if let Some((title, cue)) = title(words, &sentence[start..at]) {
            found(start..start + title, Setting::Display, None);
            found(start + title..at, Setting::Inside, Some(cue));
        } else {
            found(start..at, if start == 0 { Setting::Opening } else { Setting::Inside }, None);
        }
    }
}

fn run_end(words: &Words, sentence: &[Token], start: usize) -> usize {
    let word =
        |at: usize| sentence.get(at).filter(|it| it.gap() <= Gap::Hyphen).map(|&it| &words[it]);
    let is_capital = |at: usize| word(at).is_some_and(|word| word.may_be_name);
    let mut end = start + 1;
    loop {
        let last = &words[sentence[end - 1]];
        let takes_of = matches!(last.as_noun, Some(Entity::Organisation | Entity::Place));
        let is_link = |word: &Word| is_particle(&word.folded) || (takes_of && word.folded == "of");
        let is_surname = |word: &Word| word.may_be_surname && last.is_given_name();
        if is_capital(end) || word(end).is_some_and(is_surname) {
            end += 1;
        } else if word(end).is_some_and(is_link) && is_capital(end + 1) {
            end += 2;
        } else {
            return end;
        }
    }
}

/// How many words of a run are a person's title, if a name follows them.
fn title(words: &Words, run: &[Token]) -> Option<(usize, Cue)> {
    let last = &words[run[run.len() - 1]];
    (1..run.len()).rev().find_map(|length| {
        let (word, next) = (&words[run[length - 1]], &words[run[length]]);
        let follows_given_name = length > 1 && words[run[length - 2]].is_given_name();
        let ends_like_person =
            !last.is_common || last.as_noun.is_none_or(|it| it == Entity::Person);
        let is_name = next.is_given_name()
            || (!next.is_common && !next.is_adjective && !next.is_capitals)
            || next.listing.is_some_and(|it| it.names == Some(Entity::Person));
        let is_office = word.before_name == Some(Cue::Occupation)
            && !(word.is_given_name() || follows_given_name);
        if !next.may_be_name || word.is_capitals {
            None
        } else if word.is_honorific() {
            Some((length, Cue::Honorific))
        } else {
            (is_office && is_name && ends_like_person).then_some((length, Cue::Honorific))
        }
    })
}
