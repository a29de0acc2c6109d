use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::reduce::parents_first;
use super::{Counting, Link, Node, NodeKind, way_down};
use crate::{DocId, NodeId};

/// Concepts from general to specific: a graph with no cycle, where a child may have several parents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hierarchy {
    /// A [`NodeId`] is a position here. The remainders, if there are any, come last.
    pub nodes: Vec<Node>,
    /// What the links' counts are counts of.
    pub counting: Counting,
    /// Something that the user should be told, such as why there are no links.
    pub notice: Option<String>,
}

impl Hierarchy {
    /// The concept with this id.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// Every concept's id.
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId::at)
    }

    /// The concept with this key.
    pub fn find(&self, key: &str) -> Option<NodeId> {
        self.nodes.iter().position(|node| node.key == key).map(NodeId::at)
    }

    /// Whether `id` is `top` or stands under it.
    pub fn is_under(&self, id: NodeId, top: NodeId) -> bool {
        way_down(top, id, |id| self.node(id).parents.iter().map(|link| link.parent)).is_some()
    }

    /// The documents that some concept holds, ascending: with a query, fewer than the corpus has.
    pub fn documents(&self) -> Vec<DocId> {
        let last = self.nodes.iter().filter_map(|node| node.documents.last()).max();
        let mut held = vec![false; last.map_or(0, |last| last.index() + 1)];
        for document in self.nodes.iter().flat_map(|node| &node.documents) {
            held[document.index()] = true;
        }
        (0..held.len()).filter(|&position| held[position]).map(DocId::at).collect()
    }

    /// The top-level concepts in menu order: largest first, the remainder last.
    pub fn roots(&self) -> Vec<NodeId> {
        let mut roots: Vec<_> = self.ids().filter(|&id| self.node(id).parents.is_empty()).collect();
        self.sort_for_menu(&mut roots);
        roots
    }

    /// Each concept's children in menu order, by the parent's position.
    pub fn children(&self) -> Vec<Vec<NodeId>> {
        let mut children = vec![Vec::new(); self.nodes.len()];
        for id in self.ids() {
            for link in &self.node(id).parents {
                children[link.parent.index()].push(id);
            }
        }
        children.iter_mut().for_each(|menu| self.sort_for_menu(menu));
        children
    }

    /// The concepts in an order that puts each after all its parents. It is shorter than `nodes`
    /// if the links have a cycle.
    pub fn parents_first(&self) -> Vec<NodeId> {
        let parents_of =
            |node: &Node| node.parents.iter().map(|link| link.parent.index()).collect();
        let parents: Vec<Vec<usize>> = self.nodes.iter().map(parents_of).collect();
        parents_first(&parents).into_iter().map(NodeId::at).collect()
    }

    /// Drops the concepts that `keep` refuses, with their links, and renumbers the rest.
    pub fn retain(&mut self, keep: impl Fn(NodeId, &Node) -> bool) {
        let mut renumbered = Vec::with_capacity(self.nodes.len());
        for (position, node) in std::mem::take(&mut self.nodes).into_iter().enumerate() {
            let kept = keep(NodeId::at(position), &node);
            renumbered.push(kept.then(|| NodeId::at(self.nodes.len())));
            self.nodes.extend(kept.then_some(node));
        }
        for node in &mut self.nodes {
            node.parents.retain_mut(|link| {
                renumbered[link.parent.index()].inspect(|&id| link.parent = id).is_some()
            });
        }
    }

    /// Makes a node after the concepts hold those of `documents` (ascending) that no other holds.
    pub fn set_remainder(&mut self, documents: &[DocId]) {
        let blanks =
            self.find(Node::BLANKS).map(|id| self.node(id).documents.clone()).unwrap_or_default();
        self.retain(|_, node| node.kind != NodeKind::Remainder);
        let mut held = vec![false; documents.last().map_or(0, |last| last.index() + 1)];
        for document in self.nodes.iter().flat_map(|node| &node.documents) {
            if let Some(held) = held.get_mut(document.index()) {
                *held = true;
            }
        }
        let left = documents.iter().copied().filter(|id| !held[id.index()]);
        let (blanks, left): (Vec<_>, _) = left.partition(|id| blanks.binary_search(id).is_ok());
        let label = if self.nodes.is_empty() { "All documents" } else { "Other documents" };
        self.add_remainder("remainder:", label, left);
        self.add_blanks(blanks);
    }

    /// Adds a last node for the documents (ascending) that are empty or non-answers.
    pub fn add_blanks(&mut self, documents: impl IntoIterator<Item = DocId>) {
        self.add_remainder(Node::BLANKS, "Empty or no answer", documents.into_iter().collect());
    }

    fn add_remainder(&mut self, key: &str, label: &str, documents: Vec<DocId>) {
        if !documents.is_empty() {
            let (key, label, kind) = (key.into(), label.into(), NodeKind::Remainder);
            self.nodes.push(Node { key, label, kind, documents, ..Node::default() });
        }
    }

    /// Makes each link's counts those of the lists that a user sees, copies included. Counts of
    /// passages or keywords stay.
    pub fn count_links_by_lists(&mut self) {
        let counting = self.counting;
        self.count_links(|link| link.counts_documents(counting));
    }

    /// Counts the chosen links again, from the documents that their two ends list.
    pub(crate) fn count_links(&mut self, is_chosen: impl Fn(&Link) -> bool) {
        for child in 0..self.nodes.len() {
            let mut links = std::mem::take(&mut self.nodes[child].parents);
            for link in links.iter_mut().filter(|link| is_chosen(link)) {
                link.count(self.nodes[child].documents.iter().copied(), self.node(link.parent));
            }
            self.nodes[child].parents = links;
        }
    }

    fn sort_for_menu(&self, menu: &mut [NodeId]) {
        menu.sort_by_key(|&id| {
            let node = self.node(id);
            let section = match node.kind {
                NodeKind::Theme | NodeKind::Custom => 0,
                NodeKind::Term | NodeKind::Names => 1,
                NodeKind::Remainder => 2 + u8::from(node.key == Node::BLANKS),
            };
            (section, Reverse(node.documents.len()), &node.key)
        });
    }
}
