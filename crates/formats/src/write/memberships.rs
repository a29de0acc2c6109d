//! The hierarchy turned round: which concepts each document stands under.

use topicary_core::{DocId, Hierarchy, NodeId, NodeKind};

/// Where each concept stands, by its shortest way from the top.
pub(super) struct Places {
    /// Level by level, and in menu order within one.
    pub order: Vec<NodeId>,
    /// From 1 at the top.
    pub levels: Vec<usize>,
    pub above: Vec<Option<NodeId>>,
}

impl Places {
    pub fn new(hierarchy: &Hierarchy) -> Self {
        let children = hierarchy.children();
        let mut order = hierarchy.roots();
        let (mut levels, mut above) = (vec![1; children.len()], vec![None; children.len()]);
        let mut next = 0;
        while let Some(&id) = order.get(next) {
            for &child in &children[id.index()] {
                if above[child.index()].is_none() {
                    above[child.index()] = Some(id);
                    levels[child.index()] = levels[id.index()] + 1;
                    order.push(child);
                }
            }
            next += 1;
        }
        Self { order, levels, above }
    }

    /// Such as `Sport > Football > Chelsea`. A very long one loses its start.
    pub fn path(&self, hierarchy: &Hierarchy, id: NodeId) -> String {
        const LONGEST: usize = 24;
        let upwards = std::iter::successors(Some(id), |id| self.above[id.index()]);
        let mut labels: Vec<_> =
            upwards.take(LONGEST).map(|id| &*hierarchy.node(id).label).collect();
        labels.extend((self.levels[id.index()] > LONGEST).then_some("…"));
        labels.reverse();
        labels.join(" > ")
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
