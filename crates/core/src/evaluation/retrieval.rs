//! Sanderson & Lawrie's experiment (sections 4.2 and 4.3): the hierarchy of each query's results,
//! against random hierarchies of the same concepts and against the ranked list.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Serialize;

use super::statistics::{geometric_mean, paired_test};
use super::traversal::{Traversal, scan, traverse};
use crate::graph::reduce;
use crate::random::Random;
use crate::{DocId, Hierarchy, Link, NodeId, NodeKind};

const RANDOM_HIERARCHIES: u64 = 10;

/// The ways to one query's relevant results.
#[derive(Clone, Debug)]
pub struct Trial {
    hierarchy: Vec<Traversal>,
    random: Vec<Traversal>,
    ranked_list: Vec<Traversal>,
}

/// Path lengths over many queries.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PathLengths {
    /// How many queries the means are taken over: those where every way reaches something.
    pub queries: usize,
    /// Through the hierarchies of the results.
    pub hierarchy: Way,
    /// Through random hierarchies of the same concepts.
    pub random: Way,
    /// Down the ranked list.
    pub ranked_list: Way,
}

/// One way to reach relevant documents.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Way {
    /// The geometric mean, over queries, of the average path to a relevant document.
    pub path_length: f64,
    /// The share of all relevant results that it does not reach.
    pub unreachable: f64,
    /// In how many queries it is longer than the hierarchy.
    pub longer_in: usize,
    /// The chance of so large a difference from the hierarchy, if there were none in truth.
    pub p_value: f64,
}

impl Trial {
    /// `hierarchy` was built from `ranking`. Relevant documents outside the ranking do not count.
    pub fn new(hierarchy: &Hierarchy, ranking: &[DocId], relevant: &[DocId]) -> Self {
        let found: Vec<DocId> = ranking.iter().copied().filter(|d| relevant.contains(d)).collect();
        let at_random = |seed| traverse(&randomly_linked(hierarchy, seed), &found);
        Self {
            hierarchy: vec![traverse(hierarchy, &found)],
            random: (0..RANDOM_HIERARCHIES).map(at_random).collect(),
            ranked_list: vec![scan(ranking, &found)],
        }
    }
}

impl PathLengths {
    /// None if no query reached a relevant document.
    pub fn of(trials: &[Trial]) -> Option<Self> {
        let reaches =
            |trial: &&Trial| average(&trial.hierarchy).and(average(&trial.random)).is_some();
        let paired: Vec<&Trial> = trials.iter().filter(reaches).collect();
        let averages = |walks: fn(&Trial) -> &[Traversal]| -> Vec<f64> {
            paired.iter().filter_map(|trial| average(walks(trial))).collect()
        };
        let baseline = averages(|trial| &trial.hierarchy);
        let way = |walks: fn(&Trial) -> &[Traversal]| {
            let lengths = averages(walks);
            let missed: usize = trials.iter().flat_map(walks).map(|walk| walk.unreachable).sum();
            let reached: usize = trials.iter().flat_map(walks).map(|walk| walk.reached).sum();
            Way {
                path_length: geometric_mean(&lengths),
                unreachable: missed as f64 / (missed + reached) as f64,
                longer_in: lengths.iter().zip(&baseline).filter(|(own, base)| own > base).count(),
                p_value: paired_test(&lengths, &baseline),
            }
        };
        (!paired.is_empty()).then(|| Self {
            queries: paired.len(),
            hierarchy: way(|trial| &trial.hierarchy),
            random: way(|trial| &trial.random),
            ranked_list: way(|trial| &trial.ranked_list),
        })
    }
}

/// The mean of the average paths of those that reach something.
fn average(walks: &[Traversal]) -> Option<f64> {
    let averages: Vec<f64> = walks.iter().filter_map(Traversal::average).collect();
    (!averages.is_empty()).then(|| averages.iter().sum::<f64>() / averages.len() as f64)
}

/// The same concepts with as many links, between pairs drawn at random. As in the paper, the one
/// with more documents is the parent, and links that a longer path implies then go.
fn randomly_linked(hierarchy: &Hierarchy, seed: u64) -> Hierarchy {
    let mut linked = hierarchy.clone();
    linked.retain(|_, node| node.kind != NodeKind::Remainder);
    let wanted: usize = linked.nodes.iter_mut().map(|node| node.parents.drain(..).count()).sum();
    linked.nodes.sort_by_key(|node| Reverse(node.documents.len()));

    let concepts = linked.nodes.len();
    let mut random = Random::new(seed);
    let mut pairs = BTreeSet::new();
    while pairs.len() < wanted {
        let (a, b) = (random.below(concepts), random.below(concepts));
        pairs.extend((a != b).then_some((a.min(b), a.max(b))));
    }
    for (parent, child) in reduce(concepts, pairs.into_iter().collect(), |&pair| pair) {
        linked.nodes[child].parents.push(Link { parent: NodeId::at(parent), ..Link::default() });
    }
    linked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::fixtures::{assert_close, documents, hierarchy};

    #[test]
    fn random_hierarchies_differ_but_keep_larger_concepts_above_smaller() {
        let real =
            hierarchy(&[(&[3], &[0]), (&[], &[4, 5]), (&[], &[6, 7, 8]), (&[], &[0, 1, 2, 3])]);
        let mut links = BTreeSet::new();
        for seed in 0..RANDOM_HIERARCHIES {
            let random = randomly_linked(&real, seed);
            let sizes = random.nodes.iter().flat_map(|child| {
                let parents = child.parents.iter().map(|link| random.node(link.parent));
                parents.map(|parent| (parent.documents.len(), child.documents.len()))
            });
            let sizes: Vec<_> = sizes.collect();
            assert!(matches!(sizes[..], [(parent, child)] if parent > child), "{sizes:?}");
            links.extend(sizes);
        }
        assert!(links.len() > 2);
    }

    #[test]
    fn queries_are_summed_up_by_geometric_means() {
        let flat = hierarchy(&[(&[], &[0]), (&[], &[1, 2, 3, 4, 5, 6, 7])]);
        let ranking = documents([1, 2, 3, 4, 5, 6, 7, 8, 0]);
        // Paths of 1 + 1 and 1 + 7; no way to 8; and 99 was not retrieved.
        let trials = [vec![0, 99], vec![4], vec![8]]
            .map(|relevant| Trial::new(&flat, &ranking, &documents(relevant)));
        let lengths = PathLengths::of(&trials).unwrap();
        assert_eq!(lengths.queries, 2);
        assert_close(lengths.hierarchy.path_length, (2.0_f64 * 8.0).sqrt());
        assert_close(lengths.hierarchy.unreachable, 1.0 / 3.0);
        assert_close(lengths.ranked_list.path_length, (9.0_f64 * 4.0).sqrt());
        assert_eq!(lengths.ranked_list.longer_in, 1);
        assert_eq!(PathLengths::of(&trials[2..]), None);
    }
}
