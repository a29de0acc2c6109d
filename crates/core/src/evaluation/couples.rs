//! Where documents stand in a hierarchy, and how that relates each couple of them.

use crate::{DocId, Hierarchy, NodeId, NodeKind};

/// The most specific concepts of each compared document, and the branches that they lie on.
pub(super) struct Placement {
    /// By the document's position among those compared.
    pub places: Vec<Vec<NodeId>>,
    parents: Vec<Vec<NodeId>>,
    children: Vec<Vec<NodeId>>,
}

impl Placement {
    /// A document stands at each concept that holds it and has no descendant that does.
    pub fn new(hierarchy: &Hierarchy, documents: &[DocId]) -> Self {
        let parents: Vec<Vec<NodeId>> = (hierarchy.nodes.iter())
            .map(|node| node.parents.iter().map(|link| link.parent).collect())
            .collect();
        let mut places = holders(hierarchy, documents);
        let mut above = Reached::new(parents.len());
        for holders in &mut places {
            above.walk(holders, &parents);
            holders.retain(|&node| !above.has(node));
        }
        Self { places, parents, children: hierarchy.children() }
    }

    /// Whether any document stands above another.
    pub fn has_parent_child_couples(&self) -> bool {
        let occupied = self.places.concat();
        let mut above = Reached::new(self.parents.len());
        above.walk(&occupied, &self.parents);
        occupied.iter().any(|&node| above.has(node))
    }
}

/// The concepts that hold each of `documents`, which are in ascending order.
pub(super) fn holders(hierarchy: &Hierarchy, documents: &[DocId]) -> Vec<Vec<NodeId>> {
    let mut holders = vec![Vec::new(); documents.len()];
    for id in hierarchy.ids().filter(|&id| hierarchy.node(id).kind != NodeKind::Remainder) {
        for document in &hierarchy.node(id).documents {
            if let Ok(position) = documents.binary_search(document) {
                holders[position].push(id);
            }
        }
    }
    holders
}

/// The hierarchy as seen from one document.
pub(super) struct Viewpoint<'a> {
    placement: &'a Placement,
    below: Reached,
    branch: Reached,
}

impl<'a> Viewpoint<'a> {
    pub fn new(placement: &'a Placement) -> Self {
        let nodes = placement.parents.len();
        Self { placement, below: Reached::new(nodes), branch: Reached::new(nodes) }
    }

    pub fn move_to(&mut self, document: usize) {
        let places = &self.placement.places[document];
        self.below.walk(places, &self.placement.children);
        self.branch.walk(places, &self.placement.parents);
        for &node in places.iter().chain(&self.below.nodes) {
            self.branch.add(node);
        }
    }

    /// Whether the two are brothers, or parent and child either way round.
    pub fn is_related_to(&self, other: usize) -> bool {
        self.placement.places[other].iter().any(|&node| self.branch.has(node))
    }

    /// The places where `other` stands below this document.
    pub fn places_below(&self, other: usize) -> impl Iterator<Item = NodeId> {
        self.placement.places[other].iter().copied().filter(|&node| self.below.has(node))
    }
}

/// A set of concepts that empties in time proportional to its size.
struct Reached {
    flags: Vec<bool>,
    nodes: Vec<NodeId>,
}

impl Reached {
    fn new(nodes: usize) -> Self {
        Self { flags: vec![false; nodes], nodes: Vec::new() }
    }

    fn has(&self, node: NodeId) -> bool {
        self.flags[node.index()]
    }

    fn add(&mut self, node: NodeId) {
        if !std::mem::replace(&mut self.flags[node.index()], true) {
            self.nodes.push(node);
        }
    }

    /// Becomes the concepts that one or more `steps` lead to from `starts`.
    fn walk(&mut self, starts: &[NodeId], steps: &[Vec<NodeId>]) {
        self.nodes.drain(..).for_each(|node| self.flags[node.index()] = false);
        starts.iter().flat_map(|start| &steps[start.index()]).for_each(|&node| self.add(node));
        let mut next = 0;
        while let Some(&from) = self.nodes.get(next) {
            steps[from.index()].iter().for_each(|&node| self.add(node));
            next += 1;
        }
    }
}
