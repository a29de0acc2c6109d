use rustc_hash::FxHashMap;

use crate::Settings;
use crate::base::ids::LemmaId;
use crate::text::Text;

/// A word or phrase that may become a term, or a variant of one.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidate {
    pub lemmas: Vec<LemmaId>,
    /// Its uses and its documents, with repeated text counted once.
    pub count: u32,
    pub documents: u32,
    pub is_name: bool,
    pub is_required: bool,
    /// The acronym that the text defines it as.
    pub acronym: Option<LemmaId>,
    /// The last word of the full name that it stands for.
    pub is_surname: bool,
}

impl Candidate {
    pub fn key(&self, text: &Text) -> String {
        let keys: Vec<&str> = self.lemmas.iter().map(|&lemma| text.vocabulary.key(lemma)).collect();
        keys.join(" ")
    }
}

/// Finds candidates by their lemmas.
pub(super) fn positions(candidates: &[Candidate]) -> FxHashMap<&[LemmaId], usize> {
    candidates.iter().enumerate().map(|(position, it)| (&it.lemmas[..], position)).collect()
}

/// The candidate with these lemmas, which is added if there is none.
pub(super) fn find_or_add(
    candidates: &mut Vec<Candidate>,
    wanted: Vec<Vec<LemmaId>>,
) -> Vec<usize> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let (mut known, mut added) = (positions(candidates), Vec::new());
    let position = |lemmas| {
        *known.entry(Vec::as_slice(lemmas)).or_insert_with(|| {
            added.push(Candidate { lemmas: lemmas.clone(), ..Candidate::default() });
            candidates.len() + added.len() - 1
        })
    };
    let found = wanted.iter().map(position).collect();
    candidates.append(&mut added);
    found
}

/// Drops the user's stop phrases and adds their required terms.
pub(super) fn apply_wishes(candidates: &mut Vec<Candidate>, text: &Text, settings: &Settings) {
    let in_text = |phrases: &[String]| -> Vec<Vec<LemmaId>> {
        let lemmas = |phrase: &String| {
            text.split(phrase).into_iter().map(|word| text.vocabulary.find(word)).collect()
        };
        phrases.iter().filter_map(lemmas).filter(|lemmas: &Vec<_>| !lemmas.is_empty()).collect()
    };
    let stopped = in_text(&settings.stop_words);
    candidates.retain(|candidate| !stopped.contains(&candidate.lemmas));
    for position in find_or_add(candidates, in_text(&settings.required_terms)) {
        candidates[position].is_required = true;
    }
}
