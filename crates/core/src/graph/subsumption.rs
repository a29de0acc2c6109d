//! Which sets of documents contain which: x subsumes y when P(x|y) ≥ 0.8 and P(y|x) < P(x|y).
//!
//! It serves terms, themes and anything else that has a set of documents.

use std::cmp::Reverse;

pub use super::overlap::Overlap;
use crate::base::lists::Lists;
use crate::parallel;

/// When one set subsumes another.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The least percentage of the child's members that the parent must have.
    pub percent: u8,
    /// Whether the overlap must also be well above what chance gives.
    pub significant: bool,
}

/// The set at position `parent` has `shared` of the members of the one at `child`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Subsumption {
    /// The larger set.
    pub parent: usize,
    /// The smaller set.
    pub child: usize,
    /// The size of their overlap.
    pub shared: u32,
}

const SHARD_SETS: usize = 256;

/// Every subsumption among `sets`, whose members are distinct and under `universe`. A parent is
/// always larger than its child, so there is no cycle.
///
/// ```
/// use topicary_core::subsumption::{Rule, Subsumption, links};
/// let (vaccine, salk) = (vec![0, 1, 2, 3, 5, 6], vec![0, 1, 2, 3, 4]);
/// let found = links(&[vaccine, salk], 10, Rule { percent: 80, significant: false });
/// assert_eq!(found, [Subsumption { parent: 0, child: 1, shared: 4 }]);
/// ```
pub fn links(sets: &[impl AsRef<[u32]> + Sync], universe: u32, rule: Rule) -> Vec<Subsumption> {
    links_by_part(sets, &(0..universe).collect::<Vec<_>>(), rule)
}

/// As [`links`], for sets of parts of documents, each in ascending order. `owners` gives each
/// part's document, ascending from 0. Sizes are in documents, and a document is shared only if
/// one part of it is in both sets, so that a long document does not relate all that it mentions.
pub fn links_by_part(
    sets: &[impl AsRef<[u32]> + Sync],
    owners: &[u32],
    rule: Rule,
) -> Vec<Subsumption> {
    let universe = owners.last().map_or(0, |last| last + 1);
    let documents_of =
        |set: usize| sets[set].as_ref().chunk_by(|&a, &b| owners[a as usize] == owners[b as usize]);
    let sizes: Vec<u32> = (0..sets.len()).map(|set| documents_of(set).count() as u32).collect();
    let mut by_size: Vec<usize> = (0..sets.len()).collect();
    by_size.sort_by_key(|&set| Reverse(sizes[set]));
    let ranks_in = Lists::grouped(owners.len(), |ranks| {
        for (rank, &set) in by_size.iter().enumerate() {
            sets[set].as_ref().iter().for_each(|&part| ranks.add(part as usize, rank as u32));
        }
    });

    let link_shard = |shard: usize| {
        let mut found = Vec::new();
        // For each larger set: the overlap so far, and the last document that added to it.
        let mut overlaps = vec![(0u32, 0usize); sets.len()];
        let (mut candidates, mut turn) = (Vec::new(), 0);
        for &child in by_size.iter().skip(shard * SHARD_SETS).take(SHARD_SETS) {
            let larger = by_size.partition_point(|&set| sizes[set] > sizes[child]) as u32;
            let needed =
                (u64::from(sizes[child]) * u64::from(rule.percent)).div_ceil(100).max(1) as u32;
            let first_turn = turn + 1;
            for parts in documents_of(child) {
                turn += 1;
                for &part in parts {
                    for &rank in
                        ranks_in.get(part as usize).iter().take_while(|&&rank| rank < larger)
                    {
                        let (shared, last_turn) = &mut overlaps[rank as usize];
                        if *last_turn != turn {
                            *shared = if *last_turn < first_turn { 1 } else { *shared + 1 };
                            *last_turn = turn;
                            if *shared == needed {
                                candidates.push(rank as usize);
                            }
                        }
                    }
                }
            }
            for rank in candidates.drain(..) {
                let (parent, shared) = (by_size[rank], overlaps[rank].0);
                let overlap =
                    Overlap { shared, child: sizes[child], parent: sizes[parent], universe };
                if !rule.significant || overlap.is_significant(rank + 1) {
                    found.push(Subsumption { parent, child, shared });
                }
            }
        }
        found
    };
    let mut found = parallel::map(sets.len().div_ceil(SHARD_SETS), link_shard).concat();
    found.sort();
    found
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::{btree_set, vec};
    use proptest::prelude::*;

    use super::*;
    use crate::graph::reduce;

    fn all_pairs(sets: &[BTreeSet<u32>], percent: u8) -> Vec<Subsumption> {
        let mut found = Vec::new();
        for (parent, x) in sets.iter().enumerate() {
            for (child, y) in sets.iter().enumerate() {
                let shared = x.intersection(y).count();
                let (x_given_y, y_given_x) =
                    (shared as f64 / y.len() as f64, shared as f64 / x.len() as f64);
                if 100.0 * x_given_y >= f64::from(percent) - 1e-9 && y_given_x < x_given_y {
                    found.push(Subsumption { parent, child, shared: shared as u32 });
                }
            }
        }
        found
    }

    fn reachable(links: &[Subsumption]) -> BTreeSet<(usize, usize)> {
        let mut pairs: BTreeSet<_> = links.iter().map(|link| (link.parent, link.child)).collect();
        loop {
            let longer: Vec<_> = (pairs.iter())
                .flat_map(|&(a, b)| {
                    links
                        .iter()
                        .filter(move |link| link.parent == b)
                        .map(move |link| (a, link.child))
                })
                .filter(|pair| !pairs.contains(pair))
                .collect();
            if longer.is_empty() {
                return pairs;
            }
            pairs.extend(longer);
        }
    }

    fn as_lists(sets: &[BTreeSet<u32>]) -> Vec<Vec<u32>> {
        sets.iter().map(|set| set.iter().copied().collect()).collect()
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded(100))]

        #[test]
        fn finds_the_links_of_the_all_pairs_oracle(sets in vec(btree_set(0..14u32, 0..12), 0..30), percent in 50..=100u8) {
            let found = links(&as_lists(&sets), 14, Rule { percent, significant: false });
            prop_assert_eq!(found, all_pairs(&sets, percent));
        }

        #[test]
        fn reduction_is_acyclic_minimal_and_keeps_reachability(sets in vec(btree_set(0..10u32, 1..10), 0..12)) {
            let all = all_pairs(&sets, 70);
            let kept = reduce(sets.len(), all.clone(), |link| (link.parent, link.child));
            let paths = reachable(&kept);
            prop_assert_eq!(&paths, &reachable(&all));
            prop_assert!(paths.iter().all(|(from, to)| from != to));
            for dropped in 0..kept.len() {
                let rest = [&kept[..dropped], &kept[dropped + 1..]].concat();
                prop_assert_ne!(&reachable(&rest), &paths);
            }
        }
    }

    #[test]
    fn a_set_of_nearly_everything_subsumes_only_by_chance() {
        let sets = [(0..85).collect::<Vec<_>>(), (0..12).collect(), (0..5).collect()];
        let found = links(&sets, 100, Rule { percent: 80, significant: true });
        assert_eq!(found, [Subsumption { parent: 1, child: 2, shared: 5 }]);
    }

    #[test]
    fn a_document_is_shared_only_within_one_part() {
        let (owners, rule) = ([0, 0, 1, 1, 2], Rule { percent: 80, significant: false });
        assert_eq!(links_by_part(&[vec![0, 2, 4], vec![1, 3]], &owners, rule), []);
        let found = links_by_part(&[vec![0, 1, 2, 4], vec![0, 1, 2]], &owners, rule);
        assert_eq!(found, [Subsumption { parent: 0, child: 1, shared: 2 }]);
    }
}
