//! Mutual information, in nats.

use rustc_hash::FxHashMap;

use super::couples::holders;
use crate::{DocId, Hierarchy, NodeId};

/// The class of whatever stands at no concept: the paper's fictive node.
const NOWHERE: u32 = u32::MAX;

/// Weights of pairs of classes, from which their joint distribution is estimated.
#[derive(Default)]
pub(super) struct JointCounts(FxHashMap<(u32, u32), f64>);

impl JointCounts {
    /// Counts one object. Its weight is shared evenly among its places on each side.
    pub fn add_object(&mut self, left: &[NodeId], right: &[NodeId]) {
        let nowhere = [NodeId(NOWHERE)];
        let [left, right] = [left, right].map(|all| if all.is_empty() { &nowhere } else { all });
        let weight = 1.0 / (left.len() * right.len()) as f64;
        for x in left {
            for y in right {
                *self.0.entry((x.0, y.0)).or_default() += weight;
            }
        }
    }

    /// I(X;Y) over the mean of the two entropies: from 0 to 1.
    pub fn normalised_information(self) -> f64 {
        let [x, y, both] = self.entropies();
        if x + y > 0.0 { (2.0 * (x + y - both) / (x + y)).max(0.0) } else { 0.0 }
    }

    /// H(X), H(Y) and H(X,Y).
    fn entropies(self) -> [f64; 3] {
        let mut cells: Vec<_> = self.0.into_iter().collect();
        let mut by = |class: fn((u32, u32)) -> (u32, u32)| {
            cells.sort_by_key(|&(pair, _)| (class(pair), pair));
            let classes = cells.chunk_by(|a, b| class(a.0) == class(b.0));
            entropy(&classes.map(|run| run.iter().map(|cell| cell.1).sum()).collect::<Vec<_>>())
        };
        [by(|(x, _)| (x, 0)), by(|(_, y)| (y, 0)), by(|pair| pair)]
    }
}

fn entropy(weights: &[f64]) -> f64 {
    let total: f64 = weights.iter().sum();
    let shares = weights.iter().filter(|&&weight| weight > 0.0).map(|weight| weight / total);
    shares.map(|share| -share * libm::log(share)).sum()
}

/// I(T,V): how much the top-level concepts tell about the rest of the vocabulary.
///
/// `vocabulary` gives each term's documents. P(t,v) is proportional to the number of `documents`
/// (ascending) that have both. A term with just the documents of a top-level concept is that
/// concept, and is left out.
pub fn top_level_information<'a>(
    hierarchy: &Hierarchy,
    documents: &[DocId],
    vocabulary: impl IntoIterator<Item = &'a [DocId]>,
) -> f64 {
    let mut top = hierarchy.clone();
    top.retain(|_, node| node.parents.is_empty());
    let holders = holders(&top, documents);
    let mut by_concept = vec![0.0; top.nodes.len()];
    let mut together = vec![0.0; top.nodes.len()];
    let mut weighted_uncertainty = 0.0;
    for term in vocabulary {
        if top.nodes.iter().any(|node| node.documents == term) {
            continue;
        }
        together.fill(0.0);
        for position in term.iter().filter_map(|document| documents.binary_search(document).ok()) {
            for concept in &holders[position] {
                together[concept.index()] += 1.0;
                by_concept[concept.index()] += 1.0;
            }
        }
        weighted_uncertainty += together.iter().sum::<f64>() * entropy(&together);
    }
    let total: f64 = by_concept.iter().sum();
    if total > 0.0 { (entropy(&by_concept) - weighted_uncertainty / total).max(0.0) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::LN_2;

    use super::*;
    use crate::evaluation::fixtures::{assert_close, documents, hierarchy};

    fn information(vocabulary: &[&[u32]]) -> f64 {
        let halves = hierarchy(&[(&[], &[0, 1, 2]), (&[], &[3, 4, 5]), (&[0], &[0])]);
        let terms: Vec<_> = vocabulary.iter().map(|term| documents(term.to_vec())).collect();
        top_level_information(&halves, &documents(0..6), terms.iter().map(Vec::as_slice))
    }

    #[test]
    fn terms_that_keep_to_one_of_two_concepts_carry_one_bit() {
        assert_close(information(&[&[0, 1], &[3, 4]]), LN_2);
    }

    #[test]
    fn terms_spread_evenly_carry_nothing() {
        assert_close(information(&[&[0, 3], &[1, 2, 4, 5]]), 0.0);
    }

    #[test]
    fn a_top_level_term_does_not_predict_itself() {
        // Of 8 co-occurrences, 4 tell the concept and 4 do not; the last term is concept 0.
        assert_close(information(&[&[0, 1], &[3, 4], &[1, 2, 4, 5], &[0, 1, 2]]), LN_2 / 2.0);
    }
}
