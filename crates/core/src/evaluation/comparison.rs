//! How like a reference a hierarchy is (Njike-Fotzo & Gallinari, section 4.1).

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::couples::{Placement, Viewpoint, holders};
use super::information::JointCounts;
use crate::random::Random;
use crate::{DocId, Hierarchy, NodeId};

/// Up to this many documents, every couple is counted. Past it, each sampled document is coupled
/// with this many others.
const PARTNERS: usize = 1_000;
const SAMPLED_DOCUMENTS: usize = 2_000;
const MOST_DEALS: usize = 50;

/// A hierarchy set against the categories that people gave the same documents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    /// How many documents have a category and were compared.
    pub documents: usize,
    /// Whether couples of documents were sampled, with a fixed seed.
    pub sampled: bool,
    /// How alike the two are.
    pub similarity: Similarity,
    /// How alike they are once the categories are dealt out to the documents at random.
    pub by_chance: Similarity,
    /// The nearest concept to each category, a parent before its children.
    pub matches: Vec<CategoryMatch>,
}

/// Each measure runs from 0 to 1, and higher is more alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Similarity {
    /// The mean of the next two.
    pub inclusion: f64,
    /// The share of the hierarchy's related couples of documents that the reference relates too.
    pub in_reference: f64,
    /// The share of the reference's related couples that the hierarchy relates too.
    pub in_hierarchy: f64,
    /// Normalised mutual information, of documents and of parent-child couples.
    pub mutual_information: f64,
}

/// The concept whose documents are most nearly a category's, by F1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CategoryMatch {
    /// The category's path, as in `Sport > Football`.
    pub category: String,
    /// How many compared documents it has.
    pub documents: usize,
    /// None if no concept holds any of them.
    pub concept: Option<NodeId>,
    /// How many compared documents the concept has.
    pub concept_documents: usize,
    /// How many both have.
    pub shared: usize,
}

/// Compares the two on the documents that `hierarchy` shows and `reference` has a category for.
pub fn compare(hierarchy: &Hierarchy, reference: &Hierarchy) -> Comparison {
    let categorised = reference.documents();
    let mut documents = hierarchy.documents();
    documents.retain(|document| categorised.binary_search(document).is_ok());

    let ours = Placement::new(hierarchy, &documents);
    let mut theirs = Placement::new(reference, &documents);
    let observed = similarity(&ours, &theirs);
    Comparison {
        documents: documents.len(),
        sampled: documents.len() > PARTNERS,
        similarity: observed,
        by_chance: by_chance(&ours, &mut theirs),
        matches: matches(hierarchy, reference, &documents),
    }
}

/// The mean over several deals where one would be noisy, and several are cheap.
fn by_chance(ours: &Placement, theirs: &mut Placement) -> Similarity {
    let deals = (PARTNERS / theirs.places.len().max(1)).clamp(1, MOST_DEALS);
    let mut random = Random::new(1);
    let deal = |_| {
        random.shuffle(&mut theirs.places);
        similarity(ours, theirs)
    };
    let dealt: Vec<Similarity> = (0..deals).map(deal).collect();
    let mean =
        |measure: fn(&Similarity) -> f64| dealt.iter().map(measure).sum::<f64>() / deals as f64;
    Similarity {
        inclusion: mean(|one| one.inclusion),
        in_reference: mean(|one| one.in_reference),
        in_hierarchy: mean(|one| one.in_hierarchy),
        mutual_information: mean(|one| one.mutual_information),
    }
}

fn similarity(ours: &Placement, theirs: &Placement) -> Similarity {
    let count = ours.places.len();
    let mut order: Vec<usize> = (0..count).collect();
    Random::new(0).shuffle(&mut order);
    let mut partners = order.iter().copied().cycle();

    // A reference with documents only at its leaves says nothing about parent-child couples.
    let weigh_couples = theirs.has_parent_child_couples();
    let mut branches = JointCounts::default();
    let mut below = [Vec::new(), Vec::new()];
    let mut views = [Viewpoint::new(ours), Viewpoint::new(theirs)];
    let (mut in_ours, mut in_theirs, mut in_both) = (0, 0, 0);
    for &document in order.iter().take(SAMPLED_DOCUMENTS) {
        views.iter_mut().for_each(|view| view.move_to(document));
        for other in partners.by_ref().take(count.min(PARTNERS)).filter(|&o| o != document) {
            let related = views.each_ref().map(|view| u32::from(view.is_related_to(other)));
            in_ours += related[0];
            in_theirs += related[1];
            in_both += related[0] & related[1];
            if weigh_couples {
                for (places, view) in below.iter_mut().zip(&views) {
                    places.clear();
                    places.extend(view.places_below(other));
                }
                branches.add_object(&below[0], &below[1]);
            }
        }
    }

    let mut groups = JointCounts::default();
    ours.places.iter().zip(&theirs.places).for_each(|(x, y)| groups.add_object(x, y));
    let alpha = if weigh_couples { 0.5 } else { 1.0 };
    let share_of = |couples: u32| f64::from(in_both) / f64::from(couples.max(1));
    Similarity {
        inclusion: (share_of(in_ours) + share_of(in_theirs)) / 2.0,
        in_reference: share_of(in_ours),
        in_hierarchy: share_of(in_theirs),
        mutual_information: alpha * groups.normalised_information()
            + (1.0 - alpha) * branches.normalised_information(),
    }
}

fn matches(ours: &Hierarchy, reference: &Hierarchy, documents: &[DocId]) -> Vec<CategoryMatch> {
    let holders = holders(ours, documents);
    let count_by_concept = |positions: &[usize]| {
        let mut counts = vec![0; ours.nodes.len()];
        positions.iter().flat_map(|&at| &holders[at]).for_each(|id| counts[id.index()] += 1);
        counts
    };
    let sizes: Vec<usize> = count_by_concept(&(0..documents.len()).collect::<Vec<_>>());

    let children = reference.children();
    let mut waiting: Vec<NodeId> = reference.roots().into_iter().rev().collect();
    let mut matches = Vec::new();
    while let Some(id) = waiting.pop() {
        waiting.extend(children[id.index()].iter().rev());
        let category = reference.node(id);
        let positions: Vec<usize> =
            category.documents.iter().filter_map(|id| documents.binary_search(id).ok()).collect();
        if positions.is_empty() {
            continue;
        }
        let shared = count_by_concept(&positions);
        let f1 = |at: usize| (shared[at] as u64 * 2_000_000) / (positions.len() + sizes[at]) as u64;
        let best = (0..sizes.len()).filter(|&at| shared[at] > 0).min_by_key(|&at| Reverse(f1(at)));
        matches.push(CategoryMatch {
            category: category.key.clone(),
            documents: positions.len(),
            concept: best.map(NodeId::at),
            concept_documents: best.map_or(0, |at| sizes[at]),
            shared: best.map_or(0, |at| shared[at]),
        });
    }
    matches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluation::fixtures::{assert_close, documents, hierarchy};

    #[test]
    fn a_hierarchy_is_wholly_like_itself() {
        let tree = hierarchy(&[(&[], &[0, 1, 2, 3]), (&[0], &[2, 3]), (&[], &[4, 5])]);
        let similarity = compare(&tree, &tree).similarity;
        assert_close(similarity.inclusion, 1.0);
        assert_close(similarity.mutual_information, 1.0);
    }

    #[test]
    fn two_flat_groupings() {
        let ours = hierarchy(&[(&[], &[0, 1, 2]), (&[], &[3])]);
        let theirs = hierarchy(&[(&[], &[0, 1]), (&[], &[2, 3])]);
        let similarity = compare(&ours, &theirs).similarity;
        // Our couples are 01, 02 and 12; theirs are 01 and 23.
        assert_close(similarity.in_reference, 1.0 / 3.0);
        assert_close(similarity.in_hierarchy, 1.0 / 2.0);
        assert_close(similarity.inclusion, 5.0 / 12.0);
        // I = 1/2 ln(4/3) + 1/4 ln(2/3) + 1/4 ln 2 = 0.21576; the entropies are 0.56234 and ln 2.
        assert_close(similarity.mutual_information, 0.21576 / ((0.56234 + 2_f64.ln()) / 2.0));
    }

    #[test]
    fn parents_and_children_are_related_but_cousins_are_not() {
        let ours = hierarchy(&[(&[], &[0, 1, 2]), (&[0], &[1]), (&[0], &[2])]);
        let theirs = hierarchy(&[(&[], &[0, 1, 2])]);
        let similarity = compare(&ours, &theirs).similarity;
        assert_close(similarity.in_reference, 1.0);
        assert_close(similarity.in_hierarchy, 2.0 / 3.0);
    }

    #[test]
    fn the_same_groups_without_their_link_have_half_the_information() {
        let ours = hierarchy(&[(&[], &[0, 1]), (&[], &[2, 3])]);
        let theirs = hierarchy(&[(&[], &[0, 1, 2, 3]), (&[0], &[2, 3])]);
        assert_close(compare(&ours, &theirs).similarity.mutual_information, 0.5);
    }

    #[test]
    fn a_document_in_two_concepts_counts_half_in_each() {
        let ours = hierarchy(&[(&[], &[0, 1]), (&[], &[1])]);
        let theirs = hierarchy(&[(&[], &[0]), (&[], &[1])]);
        // The cells are 1/2, 1/4 and 1/4, as for the two flat groupings.
        assert_close(compare(&ours, &theirs).similarity.mutual_information, 0.34371);
    }

    #[test]
    fn the_remainder_relates_nothing_and_uncategorised_documents_are_left_out() {
        let mut ours = hierarchy(&[(&[], &[0, 1, 4])]);
        ours.set_remainder(&documents(0..5));
        let comparison = compare(&ours, &hierarchy(&[(&[], &[0, 1]), (&[], &[2, 3])]));
        assert_eq!(comparison.documents, 4);
        assert_close(comparison.similarity.in_reference, 1.0);
        assert_close(comparison.similarity.in_hierarchy, 0.5);
        let found: Vec<_> = comparison.matches.iter().map(|m| (m.concept, m.shared)).collect();
        assert_eq!(found, [(Some(NodeId(0)), 2), (None, 0)]);
    }

    #[test]
    fn sampled_couples_come_close_to_the_exact_shares() {
        let parts = |count: u32| {
            let part = |at| (at * 4000 / count..(at + 1) * 4000 / count).collect::<Vec<u32>>();
            let parts: Vec<_> = (0..count).map(part).collect();
            hierarchy(&parts.iter().map(|part| (&[][..], &part[..])).collect::<Vec<_>>())
        };
        let comparison = compare(&parts(2), &parts(4));
        assert!(comparison.sampled);
        assert!((comparison.similarity.in_reference - 0.5).abs() < 0.01);
        assert_close(comparison.similarity.in_hierarchy, 1.0);
        assert!((comparison.by_chance.inclusion - 0.375).abs() < 0.01);
    }
}
