//! Words and phrases by the published rules alone (Sanderson & Lawrie, section 2.3.1).

use std::collections::BTreeMap;

use super::candidate::Candidate;
use crate::base::ids::LemmaId;
use crate::text::{Gap, Role, Text, Token};

/// The paper gives no figure. This one matches its rule that a term needs three documents.
const LEAST_PHRASE_COUNT: u32 = 3;
/// Longer runs are lists or tables.
const LONGEST_RUN: usize = 8;

pub(super) fn candidates(text: &Text) -> Vec<Candidate> {
    let role = |token: &Token| text.form(*token).role;
    let is_separator = |token: &Token| !role(token).is_content() || role(token) == Role::Separator;
    let runs = text
        .words
        .tokens
        .chunk_by(|a, b| b.gap() <= Gap::Hyphen && !is_separator(a) && !is_separator(b));
    let is_noun_phrase = |run: &&[Token]| {
        (2..=LONGEST_RUN).contains(&run.len())
            && run.iter().all(|token| matches!(role(token), Role::Noun | Role::Adjective))
            && run.last().is_some_and(|last| role(last) == Role::Noun)
    };
    let mut counts = BTreeMap::<Vec<LemmaId>, u32>::new();
    for run in runs.filter(is_noun_phrase) {
        *counts.entry(run.iter().map(|&token| text.form(token).lemma).collect()).or_default() += 1;
    }
    give_rare_counts_to_shorter_phrases(&mut counts);

    let words = (0..text.vocabulary.lemmas.len()).map(LemmaId::at);
    let words = words.filter(|&lemma| text.vocabulary.role(lemma).is_content());
    let words = words.map(|lemma| (vec![lemma], text.vocabulary.lemmas[lemma.index()].uses));
    let frequent = words.chain(counts).filter(|(_, count)| *count >= LEAST_PHRASE_COUNT);
    frequent.map(|(lemmas, count)| Candidate { lemmas, count, ..Candidate::default() }).collect()
}

fn give_rare_counts_to_shorter_phrases(counts: &mut BTreeMap<Vec<LemmaId>, u32>) {
    let mut rare: Vec<_> = counts
        .iter()
        .filter(|(_, count)| **count < LEAST_PHRASE_COUNT)
        .map(|(phrase, _)| phrase.clone())
        .collect();
    rare.sort_by_key(|phrase| std::cmp::Reverse(phrase.len()));
    for phrase in rare {
        let mut parts = (2..phrase.len()).rev().flat_map(|length| phrase.windows(length));
        if counts[&phrase] < LEAST_PHRASE_COUNT
            && let Some(shorter) = parts.find(|part| counts.contains_key(*part))
            && let Some(count) = counts.remove(&phrase)
        {
            *counts.entry(shorter.to_vec()).or_default() += count;
        }
    }
}
