//! Counts every word, and every run of words that has the shape of a noun phrase.
//!
//! Most runs occur once. A table of small counters finds those that may recur, so that only they
//! are counted exactly.

use rustc_hash::FxHashMap;

use super::grammar::phrase_lengths;
use super::tally::Tally;
use crate::text::{Text, mix};
use crate::{DocId, parallel};

const SHARD_DOCUMENTS: usize = 512;

pub(super) struct Census {
    /// By lemma.
    pub words: Vec<Tally>,
    /// In the order of their first use. Phrases with fewer than `least` uses may be missing.
    pub phrases: Vec<Tally>,
}

/// One use of a run of words, which is known by a 64-bit hash of its lemmas.
struct Run {
    hash: u64,
    start: u32,
    length: u8,
}

impl Census {
    pub fn take(text: &Text, least: u32) -> Self {
        let documents: Vec<DocId> = text.distinct().collect();
        let shards: Vec<&[DocId]> = documents.chunks(SHARD_DOCUMENTS).collect();
        let find = |shard: usize| {
            let mut runs = Vec::new();
            shards[shard].iter().for_each(|&document| add_runs(text, document, &mut runs));
            runs
        };
        let (words, runs) = parallel::join(
            || {
                let mut words = vec![Tally::default(); text.vocabulary.lemmas.len()];
                documents.iter().for_each(|&document| count_words(text, document, &mut words));
                words
            },
            || parallel::map(shards.len(), find),
        );

        let size = (2 * runs.iter().map(Vec::len).sum::<usize>()).next_power_of_two();
        let mut counter = PhraseCounter {
            at_most: vec![0; size],
            least,
            positions: FxHashMap::default(),
            tallies: Vec::new(),
        };
        runs.iter().for_each(|runs| counter.estimate(runs));
        for (shard, runs) in shards.iter().zip(runs) {
            let mut rest = &runs[..];
            for &document in *shard {
                let (end, own) = (text.words.document_span(document).end, rest);
                rest = &own[own.partition_point(|run| (run.start as usize) < end)..];
                counter.count(text, &own[..own.len() - rest.len()], document);
            }
        }
        Self { words, phrases: counter.tallies }
    }
}

#[inline(never)]
fn count_words(text: &Text, document: DocId, tallies: &mut [Tally]) {
    let span = text.words.document_span(document);
    for (at, &token) in span.clone().zip(&text.words.tokens[span]) {
        let form = text.form(token);
        if form.role.is_in_phrases() & !token.is_echo() {
            tallies[form.lemma.index()].add(text, at..at + 1, document);
        }
    }
}

#[inline(never)]
fn add_runs(text: &Text, document: DocId, runs: &mut Vec<Run>) {
    let span = text.words.document_span(document);
    let tokens = &text.words.tokens[span.clone()];
    for (at, pair) in tokens.windows(2).enumerate() {
        let (first, second) = (text.form(pair[0]), text.form(pair[1]));
        if first.role.is_in_phrases()
            & second.role.may_follow()
            & pair[1].follows_closely()
            & !pair[0].is_echo()
        {
            let lengths = phrase_lengths(text, &tokens[at..]);
            let mut hash = mix(0, first.lemma.0.into());
            for length in (2..).take_while(|length| lengths >> length != 0) {
                hash = mix(hash, text.form(tokens[at + length - 1]).lemma.0.into());
                if lengths & 1 << length != 0 {
                    runs.push(Run { hash, start: (span.start + at) as u32, length: length as u8 });
                }
            }
        }
    }
}

struct PhraseCounter {
    /// No run has more uses than the counter that it shares with others.
    at_most: Vec<u8>,
    least: u32,
    positions: FxHashMap<u64, u32>,
    tallies: Vec<Tally>,
}

impl PhraseCounter {
    #[inline]
    fn counter(&mut self, run: &Run) -> &mut u8 {
        let place = (run.hash >> 32) as usize & (self.at_most.len() - 1);
        &mut self.at_most[place]
    }

    #[inline(never)]
    fn estimate(&mut self, runs: &[Run]) {
        for run in runs {
            let counter = self.counter(run);
            *counter = counter.saturating_add(1);
        }
    }

    #[inline(never)]
    fn count(&mut self, text: &Text, runs: &[Run], document: DocId) {
        for run in runs {
            if u32::from(*self.counter(run)) >= self.least {
                let position =
                    *self.positions.entry(run.hash).or_insert(self.tallies.len() as u32) as usize;
                if position == self.tallies.len() {
                    self.tallies.push(Tally::default());
                }
                let start = run.start as usize;
                self.tallies[position].add(text, start..start + usize::from(run.length), document);
            }
        }
    }
}
