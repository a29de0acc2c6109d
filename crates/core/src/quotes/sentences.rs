//! Cuts a passage into what can be quoted, and judges how well each piece reads alone.

use std::ops::Range;

use super::{Quote, distinct};
use crate::text::{Gap, Token, scan};
use crate::{Corpus, PassageId, WordId};

/// A whole text of up to this many words is quoted as it is, and a longer sentence is a poor quote.
const SHORT: usize = 40;
/// A sentence is cut after this many words.
const LONGEST: usize = 70;
/// Fewer words say too little, unless they are all that there is.
const FEWEST: usize = 9;
const ENDS: [char; 8] = ['.', '!', '?', '。', '！', '？', '؟', '।'];
/// Words that lean on the sentence before.
const LEANING: [&str; 18] = [
    "he",
    "she",
    "it",
    "they",
    "this",
    "these",
    "that",
    "those",
    "his",
    "her",
    "their",
    "but",
    "and",
    "so",
    "however",
    "also",
    "meanwhile",
    "thus",
];

pub(super) struct Sentence {
    pub quote: Quote,
    /// Its distinct content words, in ascending order.
    pub words: Vec<WordId>,
    /// About 1 if it reads well alone.
    pub merit: f32,
}

pub(super) fn of(corpus: &Corpus, id: PassageId) -> Vec<Sentence> {
    let (passage, text) = (corpus.passage(id), corpus.passage_text(id));
    let tokens = corpus.text.words.tokens_in(id);
    let mut places: Vec<Range<usize>> = Vec::new();
    scan(text, corpus.text.word_breaks.as_ref(), |bytes, _| places.push(bytes));
    let count = places.len().min(tokens.len());
    let is_alone = corpus
        .passages(passage.document)
        .all(|other| other == id || corpus.passage(other).in_title);
    let is_whole = is_alone && count <= SHORT && !tokens.iter().any(|token| token.is_boilerplate());

    let between = |at: usize| &text[places[at - 1].end..places[at].start];
    let starts_anew = |&at: &usize| {
        let ends = between(at).contains(ENDS) || between(at).contains('\n');
        !is_whole && tokens[at].gap() >= Gap::Sentence && ends
    };
    // Closing marks go with the sentence before, and opening marks with the one after.
    let cut = |at: usize| match at {
        0 => 0,
        _ if at == count => text.len(),
        _ => {
            places[at].start
                - between(at).rsplit_once(char::is_whitespace).map_or(0, |it| it.1.len())
        }
    };
    let starts: Vec<usize> =
        [0].into_iter().chain((1..count).filter(starts_anew)).chain([count]).collect();
    let sentence = |pair: &[usize]| {
        let (first, end) = (pair[0], pair[1].min(pair[0] + LONGEST));
        let own = &tokens[first..end];
        let quoted = text[cut(first)..cut(end)].trim_end();
        let start = passage.bytes.start as usize + cut(first);
        let stems = &corpus.text.stems().of_form;
        let words = distinct(own.iter().filter_map(|token| stems[token.form().index()]));
        let fitness = if is_whole { 1.0 } else { fitness(corpus, quoted, own, start == 0) };
        (!words.is_empty() && !own[0].is_boilerplate()).then(|| Sentence {
            quote: Quote {
                document: passage.document,
                in_title: passage.in_title,
                bytes: start..start + quoted.len(),
            },
            words,
            merit: fitness * tidiness(quoted),
        })
    };
    starts.windows(2).filter_map(sentence).collect()
}

fn fitness(corpus: &Corpus, text: &str, tokens: &[Token], opens_text: bool) -> f32 {
    let first = corpus.text.spelling(tokens[0].form());
    let is_closed = text.trim_end_matches(['"', '”', '’', '\'', ')']).ends_with(ENDS);
    let marks = |marks: &[char]| text.matches(marks).count();
    let factors = [
        (opens_text, 1.4),
        (tokens.len() < FEWEST, 0.4),
        (tokens.len() > SHORT, 0.6),
        (tokens[0].is_echo(), 0.7),
        (!is_closed, 0.5),
        (4 * marks(&[',']) > tokens.len(), 0.4),
        (first.starts_with(char::is_lowercase), 0.5),
        (LEANING.iter().any(|word| word.eq_ignore_ascii_case(first)), 0.6),
        (marks(&['"', '“', '”']) % 2 == 1 || marks(&['(']) != marks(&[')']), 0.6),
    ];
    factors.into_iter().filter(|(applies, _)| *applies).map(|(_, factor)| factor).product()
}

/// Tables, code and addresses are mostly not letters.
fn tidiness(text: &str) -> f32 {
    let is_prose = |c: &char| c.is_alphabetic() || c.is_whitespace() || ".,'’-，。、".contains(*c);
    let prose = text.chars().filter(is_prose).count() as f32 / text.chars().count() as f32;
    (prose * prose) * (prose * prose)
}
