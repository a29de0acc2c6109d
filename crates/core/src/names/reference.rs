//! Which name each run refers to.
//!
//! "Bank of Ghana" also mentions Ghana, which is at least as well known alone, but "New York" does
//! not mention York. A surname is the person whom the same document names in full, or else the
//! one whom it nearly always means.

use std::collections::BTreeMap;

use super::census::Sighting;
use super::typing::Evidence;
use crate::Entity::{self, Person, Place};
use crate::base::lists::Lists;

/// A surname has a usual bearer if this percentage of its documents name them in full...
const NAMED_IN_FULL: u32 = 30;
/// ...and this percentage of those that name anyone in full.
const UNRIVALLED: u32 = 80;

/// One mention.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    /// The position of its first token in the text.
    pub start: u32,
    pub length: u32,
    /// The spelling that stands there.
    pub written: u32,
    /// The spelling that it stands for, or later the name.
    pub meant: u32,
}

/// Each document's mentions, in order. `types` has none for a spelling that is no name.
pub(super) fn spots(evidence: Evidence, types: &[Option<Entity>]) -> Lists<Spot> {
    let mut inside = Lists::default();
    (0..types.len()).for_each(|id| inside.push(names_in(evidence, types, id)));
    let short_forms: Vec<_> = (0..types.len()).map(|id| short_forms(evidence, types, id)).collect();

    let mut documents_with = vec![0; types.len()];
    let mut bearers = BTreeMap::<(u32, u32), u32>::new();
    let mut documents = Vec::new();
    for sightings in evidence.census.sightings.iter() {
        let placed = |&Sighting { start, spelling }: &Sighting| {
            let spots = inside.get(spelling as usize).iter();
            spots.map(move |spot: &Spot| Spot { start: start + spot.start, ..*spot })
        };
        let mut spots: Vec<Spot> = sightings.iter().flat_map(placed).collect();
        let mut in_full = BTreeMap::new();
        for spot in &spots {
            for short in short_forms[spot.written as usize].into_iter().flatten() {
                in_full.entry(short).or_insert(spot.written);
            }
        }
        let mut meanings = BTreeMap::new();
        for spot in &mut spots {
            spot.meant = in_full.get(&spot.written).copied().unwrap_or(spot.written);
            meanings.insert(spot.written, spot.meant);
        }
        for (written, meant) in meanings {
            documents_with[written as usize] += 1;
            if short_forms[meant as usize][0] == Some(written) {
                *bearers.entry((written, meant)).or_default() += 1;
            }
        }
        documents.push(spots);
    }

    let mut usual: Vec<u32> = (0..types.len() as u32).collect();
    let mut named = vec![0; types.len()];
    bearers.iter().for_each(|(&(surname, _), count)| named[surname as usize] += count);
    for (&(surname, bearer), &count) in &bearers {
        if types[surname as usize] != Some(Place)
            && 100 * count >= UNRIVALLED * named[surname as usize]
            && 100 * count >= NAMED_IN_FULL * documents_with[surname as usize]
        {
            usual[surname as usize] = bearer;
        }
    }
    let mut lists = Lists::default();
    for spots in documents {
        lists
            .push(spots.into_iter().map(|spot| Spot { meant: usual[spot.meant as usize], ..spot }));
    }
    lists
}

/// A person's surname and given name, where the text has them alone.
fn short_forms(evidence: Evidence, types: &[Option<Entity>], id: usize) -> [Option<u32>; 2] {
    let tokens = evidence.tokens(id);
    if types[id] != Some(Person) || tokens.len() < 2 {
        return [None; 2];
    }
    let find = |tokens| evidence.find(tokens).filter(|&short| types[short].is_some());
    let surname = (1..tokens.len()).find_map(|start| find(&tokens[start..]));
    let given = find(&tokens[..1]).filter(|&given| types[given] == Some(Person));
    [surname, given].map(|short| short.map(|short| short as u32))
}

/// In "Striker Ada Obi", where the better known full name starts, and that name.
fn after_description(
    evidence: Evidence,
    types: &[Option<Entity>],
    id: usize,
) -> Option<(usize, usize)> {
    let tokens = evidence.tokens(id);
    let describes = |at: usize| {
        evidence.words[tokens[at]].is_common && !evidence.words[tokens[at]].is_given_name()
    };
    let uses = |id: usize| evidence.census.spellings[id].uses();
    let starts = 1..tokens.len().saturating_sub(1);
    starts.take_while(|&start| describes(start - 1)).find_map(|start| {
        let bare = evidence.find(&tokens[start..])?;
        (types[bare] == Some(Person) && uses(bare) > uses(id)).then_some((start, bare))
    })
}

/// The names that a spelling mentions, placed from its first word.
fn names_in(evidence: Evidence, types: &[Option<Entity>], id: usize) -> Vec<Spot> {
    const LONGEST_INSIDE: usize = 4;
    let tokens = evidence.tokens(id);
    let spot = |start: usize, length: usize, id: usize| Spot {
        start: start as u32,
        length: length as u32,
        written: id as u32,
        meant: id as u32,
    };
    if let Some((start, bare)) = after_description(evidence, types, id) {
        return vec![spot(start, tokens.len() - start, bare)];
    }
    let mut spots = Vec::from_iter(types[id].map(|_| spot(0, tokens.len(), id)));
    let is_listed = || evidence.gazetteer.get(&evidence.key(tokens)).is_some();
    if types[id] == Some(Person) || (types[id] == Some(Place) && is_listed()) {
        return spots;
    }
    let mut start = 0;
    while start < tokens.len() {
        let counts = |&(length, inner): &(usize, usize)| {
            let is_plain = length > 1 || !evidence.words[tokens[start]].is_common;
            let is_other_person = types[inner] == Some(Person) && types[id].is_some();
            let uses = |id: usize| evidence.census.spellings[id].uses();
            let stands_alone = types[id].is_none() || 2 * uses(inner) > uses(id);
            inner != id && stands_alone && types[inner].is_some() && is_plain && !is_other_person
        };
        let lengths = (1..=LONGEST_INSIDE.min(tokens.len() - start)).rev();
        let found = lengths
            .filter_map(|length| Some((length, evidence.find(&tokens[start..start + length])?)))
            .find(counts);
        spots.extend(found.map(|(length, inner)| spot(start, length, inner)));
        start += found.map_or(1, |(length, _)| length);
    }
    spots
}
