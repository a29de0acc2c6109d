//! Counts every word, and every run of words that has the shape of a noun phrase.
//!
//! Most runs occur once. A table of small counters finds those that may recur, so that only they
//! are counted exactly.

use rustc_hash::FxHashMap;

use super::grammar::{may_open, phrase_lengths};
use super::tally::Tally;
use crate::base::hash::mix;
use crate::base::sieve::Sieve;
use crate::text::{Text, Token};
use crate::{DocId, parallel};

const SHARD_DOCUMENTS: usize = 512;

pub(super) struct Census {
    /// By lemma.
    pub words: Vec<Tally>,
    /// In the order of their first use. Phrases with fewer than `least` uses may be missing.
    pub phrases: Vec<Tally>,
}

/// One use of a run of words, which is known by a 64-bit hash of its lemmas.
#[derive(Clone, Copy, Default)]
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
            let (mut runs, mut sieve) = (Vec::new(), Sieve::default());
            shards[shard]
                .iter()
                .for_each(|&document| add_runs(text, document, &mut sieve, &mut runs));
            runs
        };
        let (words, runs) = parallel::join(
            || {
                let mut words = vec![Tally::default(); text.vocabulary.lemmas.len()];
                let mut sieves = Default::default();
                documents
                    .iter()
                    .for_each(|&document| count_words(text, document, &mut sieves, &mut words));
                words
            },
            || parallel::map(shards.len(), find),
        );

        let size = (2 * runs.iter().map(Vec::len).sum::<usize>()).next_power_of_two();
        let mut counter = PhraseCounter {
            at_most: vec![0; size],
            least,
            recurring: Sieve::default(),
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
fn count_words(text: &Text, document: DocId, sieves: &mut [Sieve<u32>; 2], tallies: &mut [Tally]) {
    let (span, tokens) = (text.words.document_span(document), &text.words.tokens[..]);
    let lemma_at = |at: u32| text.form(tokens[at as usize]).lemma.index();
    let [uses, sample] = sieves;
    let uses =
        uses.sift(span.clone().zip(&tokens[span]).map(|(at, &token)| {
            (at as u32, text.form(token).role.is_in_phrases() & !token.is_echo())
        }));
    for &mut at in sample.sift(uses.iter().map(|&at| (at, tallies[lemma_at(at)].add(document)))) {
        tallies[lemma_at(at)].look_around(text, at as usize..at as usize + 1);
    }
}

#[inline(never)]
fn add_runs(text: &Text, document: DocId, sieve: &mut Sieve<u32>, runs: &mut Vec<Run>) {
    let span = text.words.document_span(document);
    let tokens = &text.words.tokens[span.clone()];
    let may_start = |(at, pair): (usize, &[Token])| {
        let is_open = pair[1].follows_closely() & !pair[0].is_echo();
        (at as u32, is_open & may_open(text.form(pair[0]).role, text.form(pair[1]).role))
    };
    for &mut at in sieve.sift(tokens.windows(2).enumerate().map(may_start)) {
        let rest = &tokens[at as usize..];
        let (lengths, start) = (phrase_lengths(text, rest), span.start as u32 + at);
        let mut hash = mix(0, text.form(rest[0]).lemma.0.into());
        for length in (2..).take_while(|length| lengths >> length != 0) {
            hash = mix(hash, text.form(rest[length - 1]).lemma.0.into());
            if lengths & 1 << length != 0 {
                runs.push(Run { hash, start, length: length as u8 });
            }
        }
    }
}

struct PhraseCounter {
    /// No run has more uses than the counter that it shares with others.
    at_most: Vec<u8>,
    least: u32,
    recurring: Sieve<Run>,
    positions: FxHashMap<u64, u32>,
    tallies: Vec<Tally>,
}

impl Run {
    /// Its place among a power of two of counters.
    #[inline]
    fn place(&self, counters: usize) -> usize {
        (self.hash >> 32) as usize & (counters - 1)
    }
}

impl PhraseCounter {
    #[inline(never)]
    fn estimate(&mut self, runs: &[Run]) {
        for run in runs {
            let place = run.place(self.at_most.len());
            self.at_most[place] = self.at_most[place].saturating_add(1);
        }
    }

    #[inline(never)]
    fn count(&mut self, text: &Text, runs: &[Run], document: DocId) {
        let may_recur = |run: &Run| {
            (*run, u32::from(self.at_most[run.place(self.at_most.len())]) >= self.least)
        };
        for run in self.recurring.sift(runs.iter().map(may_recur)) {
            let position =
                *self.positions.entry(run.hash).or_insert(self.tallies.len() as u32) as usize;
            if position == self.tallies.len() {
                self.tallies.push(Tally::default());
            }
            let (tally, start) = (&mut self.tallies[position], run.start as usize);
            if tally.add(document) {
                tally.look_around(text, start..start + usize::from(run.length));
            }
        }
    }
}
