//! The hierarchy turned round: which concepts each document stands under.

use topicary_core::menus::Menus;
use topicary_core::{DocId, Hierarchy, NodeId, NodeKind};

use super::tree;

/// Where each concept stands, by its shortest way from the top.
pub(super) struct Places {
    /// Level by level, and in menu order within one.
    pub order: Vec<NodeId>,
    /// From 1 at the top.
    pub levels: Vec<usize>,
    menus: Menus,
}

impl Places {
    pub fn new(hierarchy: &Hierarchy) -> Self {
        let menus = Menus::new(hierarchy);
        let levels: Vec<_> = hierarchy.ids().map(|id| menus.path(id).len()).collect();
        let mut order: Vec<_> = tree::in_order(hierarchy).collect();
        order.sort_by_key(|id| levels[id.index()]);
        Self { order, levels, menus }
    }

    /// Such as `Sport > Football > Chelsea`. A very long one loses its start.
    pub fn path(&self, hierarchy: &Hierarchy, id: NodeId) -> String {
        const LONGEST: usize = 24;
        let path = self.menus.path(id);
        let cut = path.len().saturating_sub(LONGEST);
        let labels = path[cut..].iter().map(|&id| &*hierarchy.node(id).label);
        (cut > 0).then_some("…").into_iter().chain(labels).collect::<Vec<_>>().join(" > ")
    }
}

pub(super) struct Memberships<'a> {
    hierarchy: &'a Hierarchy,
    pub places: Places,
    /// By document, general concepts first. The remainder is no concept.
    concepts: Vec<Vec<NodeId>>,
}

impl<'a> Memberships<'a> {
    pub fn new(hierarchy: &'a Hierarchy, documents: usize) -> Self {
        let places = Places::new(hierarchy);
        let mut concepts = vec![Vec::new(); documents];
        for &id in places.order.iter().filter(|&&id| hierarchy.node(id).kind != NodeKind::Remainder)
        {
            for document in &hierarchy.node(id).documents {
                concepts[document.index()].push(id);
            }
        }
        Self { hierarchy, places, concepts }
    }

    pub fn of(&self, document: DocId) -> &[NodeId] {
        &self.concepts[document.index()]
    }

    /// The labels of a document's concepts, each once: those on one level, or else all.
    pub fn labels(&self, document: DocId, level: Option<usize>) -> Vec<&'a str> {
        let wanted =
            |id: &&NodeId| level.is_none_or(|level| self.places.levels[id.index()] == level);
        let labels = self.of(document).iter().filter(wanted);
        let mut seen = rustc_hash::FxHashSet::default();
        labels
            .map(|&id| &*self.hierarchy.node(id).label)
            .filter(|&label| seen.insert(label))
            .collect()
    }
}
