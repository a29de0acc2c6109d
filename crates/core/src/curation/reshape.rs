//! What hiding and merging do to the links around a concept.

use super::draft::{Draft, Fate};
use super::sets::{append_new, unite};
use crate::{NodeId, NodeKind};

impl Draft {
    /// A child that goes too must have no other parent. The rest move up to the hidden concept's
    /// parents, where they are not under them already.
    pub fn hide(&mut self, id: NodeId, branch: bool) {
        let is_theme = self[id].node.kind == NodeKind::Theme;
        let parents = self[id].parents();
        let parents: Vec<_> = parents.into_iter().map(|up| (up, self.unlink(id, up))).collect();
        let mut going = vec![id];
        let mut staying = Vec::new();
        while let Some(gone) = going.pop() {
            self[gone].fate = Fate::Hidden;
            for child in std::mem::take(&mut self[gone].children) {
                let placed = self.unlink(child, gone);
                let own_term = is_theme && !placed && self[child].node.kind == NodeKind::Term;
                if !(branch || own_term) {
                    staying.push((child, placed));
                } else if self[child].node.parents.is_empty() {
                    going.push(child);
                }
            }
        }
        staying.retain(|&(child, _)| self[child].fate == Fate::Shown);
        for (child, child_placed) in staying {
            for &(parent, placed) in &parents {
                if self.path(parent, child).is_none() {
                    self.link(child, parent, placed || child_placed);
                }
            }
        }
    }

    /// A term that is merged away passes its parents on, unless `into` is at the top level. If one
    /// of the two stands under the other, the merged concept takes the higher place.
    pub fn merge(&mut self, id: NodeId, into: NodeId) {
        let mut inherits = !self[id].is_group() && !self[into].node.parents.is_empty();
        for parent in self[into].parents() {
            if self.path(id, parent).is_some() {
                self.unlink(into, parent);
                inherits = true;
            }
        }
        for parent in self[id].parents() {
            let placed = self[id].placed_under.contains(&parent);
            self.leave(id, parent);
            if inherits && self.path(into, parent).or(self.path(parent, into)).is_none() {
                self.link(into, parent, placed);
            }
        }
        for child in std::mem::take(&mut self[id].children) {
            let placed = self.unlink(child, id);
            if self.path(into, child).is_none() {
                self.link(child, into, placed);
            }
        }
        self.absorb(id, into);
    }

    fn absorb(&mut self, id: NodeId, into: NodeId) {
        self[id].fate = Fate::MergedInto(into);
        let gone = self[id].node.clone();
        let entry = &mut self[into];
        entry.changed = true;
        unite(&mut entry.node.documents, &gone.documents);
        if entry.is_group() {
            unite(&mut entry.gained, &gone.documents);
        }
        let node = &mut entry.node;
        append_new(&mut node.aliases, [gone.label].into_iter().chain(gone.aliases));
        node.aliases.retain(|alias| *alias != node.label);
        append_new(&mut node.keywords, gone.keywords);
        append_new(&mut node.terms, gone.terms);
    }
}
