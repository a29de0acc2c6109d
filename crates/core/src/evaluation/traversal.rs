//! The path length of Sanderson & Lawrie's figure 1.7, through menus with the paper's limits.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::graph::menus::Menus;
use crate::{DocId, Hierarchy, NodeId, NodeKind};

/// What it costs a reader who knows where they are to reach some relevant documents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traversal {
    /// Menus opened plus documents read.
    pub length: usize,
    /// Relevant documents found.
    pub reached: usize,
    /// Relevant documents that no menu item holds.
    pub unreachable: usize,
}

impl Traversal {
    /// The length for each document reached; none if none was.
    pub fn average(&self) -> Option<f64> {
        (self.reached > 0).then(|| self.length as f64 / self.reached as f64)
    }
}

/// One place of a concept in the unfolded menus.
struct Place {
    /// The menus on the way to it, each named by the concept that opens it. None is the top one.
    menus: Vec<Option<NodeId>>,
    /// With those of the concepts folded into it.
    documents: Vec<DocId>,
    is_leaf: bool,
}

/// Visits `relevant` in the order given.
pub fn traverse(hierarchy: &Hierarchy, relevant: &[DocId]) -> Traversal {
    let places = unfold(hierarchy);
    let holds = |place: &Place, document: &DocId| place.documents.binary_search(document).is_ok();
    let mut opened = FxHashSet::default();
    let mut read = FxHashSet::default();
    let mut unreachable = 0;
    for document in relevant {
        if read.contains(document) {
            continue;
        }
        let best = places.iter().filter(|place| holds(place, document)).min_by_key(|place| {
            let relevant_here = relevant.iter().filter(|other| holds(place, other)).count();
            let new_menus = place.menus.iter().filter(|&menu| !opened.contains(menu)).count();
            // Any leaf, by its relevant documents, comes before any other item, by its size.
            (Reverse(place.is_leaf.then_some(relevant_here)), place.documents.len(), new_menus)
        });
        match best {
            Some(place) => {
                opened.extend(place.menus.iter().copied());
                read.extend(place.documents.iter().copied());
            }
            None => unreachable += 1,
        }
    }
    let reached = relevant.len() - unreachable;
    Traversal { length: opened.len() + read.len(), reached, unreachable }
}

/// Reading a ranked list down to its last relevant document.
pub fn scan(ranking: &[DocId], relevant: &[DocId]) -> Traversal {
    let is_relevant = |document: &DocId| relevant.contains(document);
    let reached = ranking.iter().filter(|document| is_relevant(document)).count();
    let length = ranking.iter().rposition(is_relevant).map_or(0, |last| last + 1);
    Traversal { length, reached, unreachable: relevant.len() - reached }
}

fn unfold(hierarchy: &Hierarchy) -> Vec<Place> {
    let menus = Menus::with_paper_limits(hierarchy);
    let mut places = Vec::new();
    let mut waiting = vec![vec![None]];
    while let Some(way) = waiting.pop() {
        for item in menus.menu(way[way.len() - 1]) {
            if hierarchy.node(item.node).kind == NodeKind::Remainder {
                continue;
            }
            let concepts = item.folded.iter().chain([&item.node]);
            let mut documents: Vec<DocId> =
                concepts.flat_map(|&id| &hierarchy.node(id).documents).copied().collect();
            documents.sort();
            documents.dedup();
            if item.has_menu {
                waiting.push(way.iter().copied().chain([Some(item.node)]).collect());
            }
            places.push(Place { menus: way.clone(), documents, is_leaf: !item.has_menu });
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::fixtures::{documents, hierarchy};

    fn walk(concepts: &Hierarchy, relevant: &[u32]) -> (usize, usize, usize) {
        let walk = traverse(concepts, &documents(relevant.to_vec()));
        (walk.length, walk.reached, walk.unreachable)
    }

    fn sample() -> Hierarchy {
        hierarchy(&[
            (&[], &[0, 1, 2, 3, 4, 5, 6, 7]),
            (&[0], &[0, 1, 2, 3]),
            (&[0], &[0, 4]),
            (&[], &[6, 8, 9, 10, 11]),
            (&[3], &[8, 9]),
            (&[3], &[10]),
        ])
    }

    #[test]
    fn the_leaf_with_most_relevant_documents_is_read_whole_and_once() {
        // Two menus, and the four documents of concept 1, though concept 2 is smaller.
        assert_eq!(walk(&sample(), &[0, 1]), (2 + 4, 2, 0));
    }

    #[test]
    fn menus_and_documents_seen_before_cost_nothing() {
        // Concept 1 as above, then document 4 in the same menu, then one more menu for 10.
        assert_eq!(walk(&sample(), &[1, 4, 10]), (6 + 1 + 2, 3, 0));
    }

    #[test]
    fn a_document_in_no_leaf_is_read_in_its_smallest_concept() {
        assert_eq!(walk(&sample(), &[6]), (1 + 5, 1, 0));
    }

    #[test]
    fn the_remainder_is_no_path() {
        let mut concepts = sample();
        concepts.set_remainder(&documents(0..13));
        assert_eq!(walk(&concepts, &[10, 12]), (2 + 1, 1, 1));
    }

    #[test]
    fn a_menu_of_one_item_folds_into_its_parent() {
        let chain = hierarchy(&[(&[], &[0, 1, 2]), (&[0], &[2, 3]), (&[], &[9])]);
        assert_eq!(walk(&chain, &[3]), (1 + 4, 1, 0));
    }

    #[test]
    fn a_menu_ends_at_thirty_items() {
        let own: Vec<[u32; 1]> = (0..31).map(|document| [document]).collect();
        let flat = hierarchy(&own.iter().map(|one| (&[][..], &one[..])).collect::<Vec<_>>());
        assert_eq!(walk(&flat, &[29, 30]), (1 + 1, 1, 1));
    }

    #[test]
    fn a_concept_in_over_twenty_five_places_is_dropped() {
        for (parents, unreachable) in [(25, 0), (26, 1)] {
            let all: Vec<u32> = (0..parents).collect();
            let mut concepts: Vec<(&[u32], &[u32])> = vec![(&[], &[0, 1]); parents as usize];
            concepts.push((&all, &[2]));
            assert_eq!(walk(&hierarchy(&concepts), &[2]).2, unreachable);
        }
    }

    #[test]
    fn a_ranked_list_is_read_to_its_last_relevant_document() {
        let list = scan(&documents([7, 3, 9, 1, 5, 2]), &documents([3, 5]));
        assert_eq!(list.average(), Some(2.5));
    }
}
