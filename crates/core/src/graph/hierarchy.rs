use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::reduce::parents_first;
use crate::{DocId, Entity, NodeId, TermId};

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

/// The unit in which co-occurrence is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Counting {
    /// The usual unit.
    #[default]
    Documents,
    /// For one long text or a handful.
    Passages,
}

/// One concept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Unique in its hierarchy and stable across rebuilds: a term's normal form, `theme:` and a
    /// theme's name, or for a term inside a theme both, joined by `/`. A kept category keeps
    /// the key that it had then, whatever it is called later.
    pub key: String,
    /// What menus show.
    pub label: String,
    /// Its name in English, if that was asked for and a near one was found.
    #[serde(default)]
    pub translation: Option<Translation>,
    /// What sort of concept it is.
    pub kind: NodeKind,
    /// For a term that is a name, what it is the name of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entity: Option<Entity>,
    /// Other names: variants, and terms merged in because they have the same documents.
    pub aliases: Vec<String>,
    /// A theme's most telling terms, best first.
    pub keywords: Vec<String>,
    /// What belongs in it, in the user's words.
    #[serde(default)]
    pub definition: String,
    /// The terms to highlight in its documents.
    #[serde(skip)]
    pub terms: Vec<TermId>,
    /// Every document that a user sees on opening it, in ascending order.
    pub documents: Vec<DocId>,
    /// Those of a theme's documents whose main theme is another, in ascending order.
    #[serde(skip)]
    pub secondary: Vec<DocId>,
    /// Empty at the top level.
    pub parents: Vec<Link>,
}

impl Node {
    /// How the key of a theme, or of a term inside one, starts.
    pub const THEME_PREFIX: &str = "theme:";
    /// The key of the remainder that holds empty documents and non-answers.
    pub const BLANKS: &str = "remainder:blank";
}

/// An English name that a machine chose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translation {
    /// The name.
    pub english: String,
    /// The tag of the language that the concept's own name is in.
    pub from: String,
}

/// What sort of concept a node is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeKind {
    /// A word or phrase; its documents contain it.
    #[default]
    Term,
    /// A named group of documents or passages.
    Theme,
    /// Added by the user.
    Custom,
    /// The heading over a theme's people, places or organisations.
    Names,
    /// The documents that no other concept holds.
    Remainder,
}

/// Why a concept stands under a parent: `shared` of its `of` units are the parent's too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The more general concept.
    pub parent: NodeId,
    /// The rule that made the link.
    pub kind: LinkKind,
    /// How many of the child's units the parent has.
    pub shared: u32,
    /// How many units the child has. Duplicates count once.
    pub of: u32,
    /// Support beyond co-occurrence.
    pub evidence: Vec<Evidence>,
}

impl Link {
    /// Whether its counts are of documents, in a hierarchy that counts so.
    pub fn counts_documents(&self, counting: Counting) -> bool {
        counting == Counting::Documents && self.kind != LinkKind::Keywords
    }

    /// Counts it over these documents of the child.
    pub fn count(&mut self, documents: impl Iterator<Item = DocId>, parent: &Node) {
        let is_shared = |document| u32::from(parent.documents.binary_search(&document).is_ok());
        (self.shared, self.of) =
            documents.fold((0, 0), |(shared, of), it| (shared + is_shared(it), of + 1));
    }
}

/// The rule that made a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkKind {
    /// Most of the child's documents or passages are the parent's too.
    #[default]
    Subsumption,
    /// The child is a part of the parent theme, or a term that is typical of it.
    Grouping,
    /// The parent's keywords generalise the child's; the counts are of keywords.
    Keywords,
    /// The user made it.
    Manual,
}

/// Support for a link beyond co-occurrence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Evidence {
    /// The parent is the child's head: a "polio vaccine" is a "vaccine".
    Head,
    /// The parent modifies the child's head: "polio" in "polio vaccine".
    Modifier,
    /// The text says so, as in "diseases such as polio".
    Pattern {
        /// The words that say it. Empty in an export that leaves out the text.
        quote: String,
    },
    /// WordNet lists the child as a kind of the parent.
    WordNet,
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
        let (mut met, mut waiting) = (vec![id], vec![id]);
        while let Some(id) = waiting.pop() {
            for link in &self.node(id).parents {
                if !met.contains(&link.parent) {
                    met.push(link.parent);
                    waiting.push(link.parent);
                }
            }
        }
        met.contains(&top)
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
        for child in 0..self.nodes.len() {
            let mut links = std::mem::take(&mut self.nodes[child].parents);
            for link in links.iter_mut().filter(|link| link.counts_documents(self.counting)) {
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
