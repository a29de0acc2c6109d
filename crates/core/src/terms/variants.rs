//! Gathers the candidates that name one concept.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::candidate::{Candidate, positions};
use super::fragments::is_surname_of;
use crate::base::ids::LemmaId;
use crate::base::leaders::Leaders;
use crate::text::{Lexicon, Text};

/// Synonyms in WordNet are trusted only if they start alike, as "polio" and "poliomyelitis" do.
const SHARED_LETTERS: usize = 4;

/// Each concept's candidates, the one that names it first.
pub(super) fn group(candidates: &[Candidate], text: &Text, lexicon: &Lexicon) -> Vec<Vec<usize>> {
    let known = positions(candidates);
    let mut leaders = Leaders::new(candidates.len());

    // "Data base", "data-base" and "database"; "tumour cell" and "tumor cell".
    let mut by_letters = FxHashMap::<String, usize>::default();
    by_letters.reserve(candidates.len());
    let mut canonical = vec![None; text.vocabulary.lemmas.len()];
    let mut full_names = FxHashMap::<usize, usize>::default();
    for (position, candidate) in candidates.iter().enumerate() {
        let mut letters = String::new();
        for &lemma in &candidate.lemmas {
            letters += *canonical[lemma.index()]
                .get_or_insert_with(|| canonical_word(lemma, text, lexicon));
        }
        leaders.join(position, *by_letters.entry(letters).or_insert(position));
        if let Some(&acronym) = candidate.acronym.and_then(|acronym| known.get(&[acronym][..])) {
            leaders.join(position, acronym);
        }
        let ends =
            (1..candidate.lemmas.len()).filter_map(|start| known.get(&candidate.lemmas[start..]));
        for &word in ends.filter(|&&word| is_surname_of(&candidates[word], candidate, text)) {
            let best = full_names.entry(word).or_insert(position);
            if candidate.documents > candidates[*best].documents {
                *best = position;
            }
        }
    }
    // The order of joining does not change the groups.
    full_names.into_iter().for_each(|(surname, full_name)| leaders.join(surname, full_name));

    let mut groups = vec![Vec::new(); candidates.len()];
    (0..candidates.len()).for_each(|position| groups[leaders.of(position)].push(position));
    groups.retain(|group| !group.is_empty());
    for group in &mut groups {
        group.sort_by_key(|&position| Reverse(fitness_as_label(&candidates[position])));
    }
    groups
}

fn canonical_word<'a>(lemma: LemmaId, text: &'a Text, lexicon: &'a Lexicon) -> &'a str {
    let key = text.vocabulary.key(lemma);
    let starts_alike =
        |synonym: &&str| key.get(..SHARED_LETTERS).is_some_and(|start| synonym.starts_with(start));
    lexicon.get(key).and_then(|entry| entry.synonym()).filter(starts_alike).unwrap_or(key)
}

/// The commonest variant names a concept, but a reader is helped by a full name, and by a short
/// expansion that the text uses now and then.
fn fitness_as_label(candidate: &Candidate) -> (bool, bool, u64) {
    let is_helpful = candidate.acronym.is_some() && candidate.lemmas.len() <= 4;
    (
        candidate.is_required,
        !candidate.is_surname,
        u64::from(candidate.count) * if is_helpful { 4 } else { 1 },
    )
}
