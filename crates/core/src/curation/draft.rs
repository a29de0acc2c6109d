//! A hierarchy while it is edited. Positions stay put: a concept that goes is only marked.

use super::sets::without;
use crate::graph::way_down;
use crate::{Counting, DocId, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind};

pub(super) struct Draft {
    pub entries: Vec<Entry>,
    pub counting: Counting,
    pub notice: Option<String>,
}

#[derive(Default)]
pub(super) struct Entry {
    pub node: Node,
    pub children: Vec<NodeId>,
    pub fate: Fate,
    /// The parents that the user chose for it. Groups above them come to hold its documents.
    pub placed_under: Vec<NodeId>,
    /// Documents that a merge brought to a group, which the groups above it come to hold too.
    pub gained: Vec<DocId>,
    /// Whether its documents differ from those that its links were counted on.
    pub changed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Fate {
    #[default]
    Shown,
    Hidden,
    MergedInto(NodeId),
}

impl Entry {
    /// A group holds whatever is put under it, whereas a term holds what contains it.
    pub fn is_group(&self) -> bool {
        matches!(self.node.kind, NodeKind::Theme | NodeKind::Custom)
    }

    pub fn parents(&self) -> Vec<NodeId> {
        self.node.parents.iter().map(|link| link.parent).collect()
    }
}

impl std::ops::Index<NodeId> for Draft {
    type Output = Entry;

    fn index(&self, id: NodeId) -> &Entry {
        &self.entries[id.index()]
    }
}

impl std::ops::IndexMut<NodeId> for Draft {
    fn index_mut(&mut self, id: NodeId) -> &mut Entry {
        &mut self.entries[id.index()]
    }
}

impl Draft {
    pub fn new(built: &Hierarchy) -> Self {
        let entry = |(node, children)| Entry { node, children, ..Entry::default() };
        let entries = built.nodes.iter().cloned().zip(built.children()).map(entry).collect();
        Self { entries, counting: built.counting, notice: built.notice.clone() }
    }

    pub fn add(&mut self, node: Node) -> NodeId {
        self.entries.push(Entry { node, ..Entry::default() });
        NodeId::at(self.entries.len() - 1)
    }

    /// The concept that now stands for this one, or none if it is hidden.
    pub fn current(&self, mut id: NodeId) -> Option<NodeId> {
        while let Fate::MergedInto(other) = self[id].fate {
            id = other;
        }
        (self[id].fate == Fate::Shown).then_some(id)
    }

    /// A shortest way down from `top` to `bottom`, both included.
    pub fn path(&self, top: NodeId, bottom: NodeId) -> Option<Vec<NodeId>> {
        way_down(top, bottom, |id| self[id].node.parents.iter().map(|link| link.parent))
    }

    /// The caller has made sure that `parent` is not under `child`.
    pub fn link(&mut self, child: NodeId, parent: NodeId, placed: bool) {
        if !self[child].parents().contains(&parent) {
            let link = Link { parent, kind: LinkKind::Manual, ..Link::default() };
            self[child].node.parents.push(link);
            self[parent].children.push(child);
        }
        if placed && !self[child].placed_under.contains(&parent) {
            self[child].placed_under.push(parent);
        }
    }

    /// Tells whether it was the user who had put `child` there.
    pub fn unlink(&mut self, child: NodeId, parent: NodeId) -> bool {
        let placed = self[child].placed_under.contains(&parent);
        self[child].node.parents.retain(|link| link.parent != parent);
        self[child].placed_under.retain(|&id| id != parent);
        self[parent].children.retain(|&id| id != child);
        placed
    }

    /// Unlinks. A theme that was a part of `parent` takes its documents along, out of every theme
    /// above that has them through it alone.
    pub fn leave(&mut self, child: NodeId, parent: NodeId) {
        let mut losers = Vec::from_iter(self.wholes(child).filter(|&whole| whole == parent));
        self.unlink(child, parent);
        while let Some(theme) = losers.pop() {
            let mut lost = self[child].node.documents.clone();
            for &part in &self[theme].children {
                if self.wholes(part).any(|whole| whole == theme) {
                    lost = without(&lost, &self[part].node.documents);
                }
            }
            let left = without(&self[theme].node.documents, &lost);
            if left.len() < self[theme].node.documents.len() {
                self[theme].node.documents = left;
                self[theme].changed = true;
                losers.extend(self.wholes(theme));
            }
        }
    }

    /// The themes that this theme was built as a part of, or was lifted into.
    fn wholes(&self, part: NodeId) -> impl Iterator<Item = NodeId> {
        let is_theme = |id: NodeId| self[id].node.kind == NodeKind::Theme;
        let is_whole = move |link: &&Link| {
            let lifted =
                link.kind == LinkKind::Manual && !self[part].placed_under.contains(&link.parent);
            (link.kind == LinkKind::Grouping || lifted) && is_theme(part) && is_theme(link.parent)
        };
        self[part].node.parents.iter().filter(is_whole).map(|link| link.parent)
    }
}
