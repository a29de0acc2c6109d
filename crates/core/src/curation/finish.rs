//! Turns a draft back into a hierarchy whose documents and counts agree with its new shape.

use super::draft::{Draft, Fate};
use super::sets::unite;
use crate::{Counting, DocId, Hierarchy, LinkKind, NodeKind};

impl Draft {
    /// Whatever of `universe` no concept holds any more goes to the remainder.
    pub fn finish(mut self, universe: &[DocId]) -> Hierarchy {
        let groups: Vec<bool> = self.entries.iter().map(|entry| entry.is_group()).collect();
        let nodes = self.entries.iter_mut().map(|entry| std::mem::take(&mut entry.node)).collect();
        let mut hierarchy =
            Hierarchy { nodes, counting: self.counting, notice: self.notice.take() };
        self.fill_groups(&mut hierarchy, &groups);
        self.recount(&mut hierarchy);
        hierarchy.retain(|id, _| self[id].fate == Fate::Shown);
        hierarchy.set_remainder(universe);
        hierarchy
    }

    /// Done last, so that a concept which was moved twice leaves nothing at its first stop.
    fn fill_groups(&mut self, hierarchy: &mut Hierarchy, groups: &[bool]) {
        for id in hierarchy.parents_first().into_iter().rev() {
            let gained = std::mem::take(&mut self[id].gained);
            let node = &mut hierarchy.nodes[id.index()];
            if groups[id.index()] && !gained.is_empty() {
                let before = node.documents.len();
                unite(&mut node.documents, &gained);
                self[id].changed |= node.documents.len() > before;
            }
            let node = hierarchy.node(id);
            let terms = node.terms.clone();
            for parent in node.parents.iter().map(|link| link.parent).collect::<Vec<_>>() {
                unite(&mut self[parent].gained, &gained);
                if self[id].placed_under.contains(&parent) {
                    unite(&mut self[parent].gained, &hierarchy.node(id).documents);
                }
                if hierarchy.node(parent).kind == NodeKind::Custom {
                    let highlighted = &mut hierarchy.nodes[parent.index()].terms;
                    highlighted.extend(&terms);
                    highlighted.sort_unstable();
                    highlighted.dedup();
                }
            }
        }
    }

    /// Links that were counted in passages or keywords cannot be counted again from documents, so
    /// if either end has changed they become the user's own.
    fn recount(&self, hierarchy: &mut Hierarchy) {
        for id in hierarchy.ids() {
            let mut links = std::mem::take(&mut hierarchy.nodes[id.index()].parents);
            for link in &mut links {
                if link.kind == LinkKind::Manual || self[id].changed || self[link.parent].changed {
                    if link.kind == LinkKind::Keywords || self.counting == Counting::Passages {
                        link.kind = LinkKind::Manual;
                    }
                    link.count(
                        hierarchy.node(id).documents.iter().copied(),
                        hierarchy.node(link.parent),
                    );
                }
            }
            hierarchy.nodes[id.index()].parents = links;
        }
    }
}
