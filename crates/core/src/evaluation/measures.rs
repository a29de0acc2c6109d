//! All of Njike-Fotzo & Gallinari's measures of one hierarchy.

use serde::{Deserialize, Serialize};

use super::comparison::{Comparison, compare};
use super::generalisation::{Generalisation, generalisation_index};
use super::information::top_level_information;
use crate::{Corpus, Hierarchy, NodeId, NodeKind, TermId};

/// A rarer term would tell a concept by chance alone.
const FEWEST_DOCUMENTS: usize = 3;

/// What can be said of a hierarchy in figures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measures {
    /// How many concepts it has.
    pub concepts: usize,
    /// How many of them have a parent or a child.
    pub linked: usize,
    /// How well parents generalise their children.
    pub generalisation: Generalisation,
    /// I(T,V) in nats: how much the top level tells about the collection's other terms.
    pub top_level_information: f64,
    /// How like the reference it is, if there is one.
    pub comparison: Option<Comparison>,
}

impl Measures {
    /// Measures a hierarchy of `corpus`, or of some of its documents.
    pub fn of(hierarchy: &Hierarchy, corpus: &Corpus, reference: Option<&Hierarchy>) -> Self {
        let documents = hierarchy.documents();
        let children = hierarchy.children();
        let is_linked =
            |id: &NodeId| hierarchy.node(*id).parents.len() + children[id.index()].len() > 0;
        let terms = (0..corpus.term_count()).map(|term| corpus.documents_with(TermId::at(term)));
        let vocabulary = terms.filter(|with| with.len() >= FEWEST_DOCUMENTS);
        Self {
            concepts: hierarchy
                .nodes
                .iter()
                .filter(|node| node.kind != NodeKind::Remainder)
                .count(),
            linked: hierarchy.ids().filter(is_linked).count(),
            generalisation: generalisation_index(hierarchy, documents.len()),
            top_level_information: top_level_information(hierarchy, &documents, vocabulary),
            comparison: reference.map(|reference| compare(hierarchy, reference)),
        }
    }
}
