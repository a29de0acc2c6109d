//! Drops candidates that are too much or too little of a phrase.

use super::candidate::{Candidate, positions};
use crate::base::ids::LemmaId;
use crate::text::{Category, Role, Text};

/// A candidate gives way to a longer one that has this percentage of its uses.
const FRAGMENT_PERCENT: u64 = 80;
/// A surname stands for a full name that this percentage of its documents have.
const SURNAME_PERCENT: u64 = 60;

/// "Laminar boundary" gives way to "laminar boundary layer", and "Prime Minister Tony Blair" to
/// "Tony Blair". "Blair" stays, marked as a surname.
pub(super) fn without_fragments(mut candidates: Vec<Candidate>, text: &Text) -> Vec<Candidate> {
    let known = positions(&candidates);
    let count =
        |lemmas: &[LemmaId]| known.get(lemmas).map_or(0, |&position| candidates[position].count);
    let mut dropped: Vec<bool> = candidates.iter().map(|it| has_title(it, text, count)).collect();
    let phrases: Vec<&Candidate> = (candidates.iter().zip(&dropped))
        .filter_map(|(candidate, dropped)| {
            (candidate.lemmas.len() > 1 && !dropped).then_some(candidate)
        })
        .collect();
    let mut surnames = Vec::new();
    for phrase in phrases {
        let parts = (1..phrase.lemmas.len()).flat_map(|length| phrase.lemmas.windows(length));
        for position in parts.filter_map(|part| known.get(part).copied()) {
            let part = &candidates[position];
            if is_surname_of(part, phrase, text) {
                surnames.push(position);
            } else if 100 * u64::from(phrase.count) >= FRAGMENT_PERCENT * u64::from(part.count) {
                dropped[position] = true;
            }
        }
    }
    for position in surnames {
        candidates[position].is_surname = true;
    }
    let mut dropped = dropped.into_iter();
    candidates.retain(|_| dropped.next() == Some(false));
    candidates
}

pub(super) fn is_surname_of(word: &Candidate, phrase: &Candidate, text: &Text) -> bool {
    let first = &text.vocabulary.lemmas[phrase.lemmas[0].index()];
    // "South" is an adjective too, and "Africa" is not short for "South Africa".
    text.vocabulary.forms[first.form.index()].only_noun
        && word.is_name
        && phrase.is_name
        && phrase.lemmas[1..].ends_with(&word.lemmas)
        && may_be_first_name(phrase.lemmas[0], text)
        && phrase.lemmas.iter().all(|&lemma| !text.vocabulary.role(lemma).is_stop())
        && 100 * u64::from(phrase.documents) >= SURNAME_PERCENT * u64::from(word.documents)
}

/// Whether it is a word for a person followed by that person's name.
fn has_title(candidate: &Candidate, text: &Text, count: impl Fn(&[LemmaId]) -> u32) -> bool {
    let lemmas = &candidate.lemmas;
    (1..lemmas.len()).any(|split| {
        let (title, name) = (lemmas[split - 1], &lemmas[split..]);
        let is_full_name =
            name.len() > 1 && name.iter().all(|&it| text.vocabulary.role(it) == Role::Name);
        let is_person = text.vocabulary.lemmas[title.index()].category == Category::Person;
        (is_full_name && text.vocabulary.role(title) == Role::Noun)
            || (is_person
                && is_proper(name[0], text)
                && (name.len() > 1 || split > 1 || 2 * count(name) >= 3 * candidate.count))
    })
}

pub(super) fn may_be_first_name(lemma: LemmaId, text: &Text) -> bool {
    let facts = &text.vocabulary.lemmas[lemma.index()];
    text.vocabulary.role(lemma) == Role::Name
        && !facts.is_acronym
        && facts.category != Category::Person
}

/// Whether it is a name, and not a common word with a capital.
fn is_proper(lemma: LemmaId, text: &Text) -> bool {
    may_be_first_name(lemma, text)
        && matches!(
            text.vocabulary.lemmas[lemma.index()].category,
            Category::Name | Category::Unknown
        )
}
