//! Joins the spellings of one name: "UK" and "Britain", "World Bank" and "WB", "Acme" and "Acme Ltd".

use rustc_hash::FxHashMap;

use super::cues::is_company_ending;
use super::typing::{Evidence, Scores};
use crate::Entity;
use crate::base::leaders::Leaders;
use crate::text::Token;

/// For each spelling, the first of those that name the same thing wherever they stand.
pub(super) fn leaders(evidence: Evidence, scores: &[Option<Scores>]) -> Vec<usize> {
    let mut leaders = Leaders::new(scores.len());
    let mut join = |a: usize, b: usize| {
        if scores[a].is_some() && scores[b].is_some() {
            leaders.join(a, b);
        }
    };
    let Evidence { words, census, gazetteer, .. } = evidence;
    let mut countries = FxHashMap::<String, usize>::default();
    let mut with_initials = Claims::default();
    for (id, entity) in (0..).zip(scores).filter_map(|(id, it)| Some((id, it.as_ref()?.best()))) {
        let tokens = evidence.tokens(id);
        let (&last, rest) = tokens.split_last().expect("a run has a word");
        if entity == Entity::Place {
            let key = evidence.key(tokens);
            let shared = gazetteer.get(&key).and_then(|it| it.shared_name.as_deref());
            join(id, *countries.entry(shared.map_or(key, Into::into)).or_insert(id));
        } else if is_company_ending(&words[last].folded) {
            evidence.find(rest).into_iter().for_each(|bare| join(id, bare));
        } else if entity != Entity::Person
            && let Some(singular) = singular(evidence, tokens)
        {
            join(id, singular);
        } else if let &[first, initial, last] = tokens
            && words[initial].is_initial()
            && let Some(bare) = evidence.find(&[first, last])
        {
            with_initials.add(bare, id);
        }
    }
    let mut acronyms = Claims::default();
    for &(short, long) in &census.glosses {
        let (short, long) = (short as usize, long as usize);
        if abbreviates(evidence, evidence.tokens(short), evidence.tokens(long)) {
            acronyms.add(short, long);
        }
    }
    // The order of joining does not change the groups.
    with_initials.undisputed().chain(acronyms.undisputed()).for_each(|(a, b)| join(a, b));
    (0..scores.len()).map(|id| leaders.of(id)).collect()
}

/// "DVD" for "DVDs", and "Green Ranger" for "Green Rangers". One word may be another name: "Windows".
fn singular(evidence: Evidence, tokens: &[Token]) -> Option<usize> {
    let letters = evidence.text.spelling(tokens.last()?.form()).strip_suffix('s')?;
    let found = evidence.census.by_key.get(evidence.key(tokens).strip_suffix('s')?);
    found
        .filter(|_| tokens.len() > 1 || !letters.contains(char::is_lowercase))
        .map(|&id| id as usize)
}

fn abbreviates(evidence: Evidence, short: &[Token], long: &[Token]) -> bool {
    let capitalised = long.iter().map(|&token| &evidence.words[token]).filter(|it| it.may_be_name);
    let initials = capitalised.filter_map(|word| word.folded.chars().next());
    matches!(short, &[only] if long.len() > 1 && initials.eq(evidence.words[only].folded.chars()))
}

/// Short forms, each with the one long form that claims it, or none if several do.
#[derive(Default)]
struct Claims(FxHashMap<usize, Option<usize>>);

impl Claims {
    fn add(&mut self, short: usize, long: usize) {
        self.0.entry(short).or_insert(Some(long)).take_if(|known| *known != long);
    }

    fn undisputed(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().filter_map(|(&short, &long)| Some((short, long?)))
    }
}
