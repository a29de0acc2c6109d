//! Chooses a part of a hierarchy to export.

use serde::{Deserialize, Serialize};
use topicary_core::{DocId, Hierarchy, Node, NodeId};

/// Some concepts, with what stands under them.
pub struct Part<'a> {
    hierarchy: &'a Hierarchy,
    /// None for the whole hierarchy.
    tops: Option<Vec<NodeId>>,
}

/// How much of a branch a graph shows. `None` is all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extent {
    /// How many levels.
    pub levels: Option<u32>,
    /// How many concepts at the top and under each other, in menu order.
    pub breadth: Option<u32>,
}

/// A label that no concept has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("No concept is called “{0}”. The outline format lists them all.")]
pub struct UnknownConcept(pub String);

impl<'a> Part<'a> {
    /// Everything, from the top level down.
    pub fn whole(hierarchy: &'a Hierarchy) -> Self {
        Self { hierarchy, tops: None }
    }

    /// One concept's branch.
    pub fn under(hierarchy: &'a Hierarchy, top: NodeId) -> Self {
        Self { hierarchy, tops: Some(vec![top]) }
    }

    /// The concept with this key, or all that have it as their label in any letter case.
    pub fn named(hierarchy: &'a Hierarchy, name: &str) -> Result<Self, UnknownConcept> {
        let label = name.trim().to_lowercase();
        let is_named = |&id: &NodeId| {
            hierarchy.node(id).key == name || hierarchy.node(id).label.to_lowercase() == label
        };
        let tops: Vec<_> = hierarchy.ids().filter(is_named).collect();
        if tops.is_empty() {
            Err(UnknownConcept(name.into()))
        } else {
            Ok(Self { hierarchy, tops: Some(tops) })
        }
    }

    /// The documents that a user sees on opening its top concepts, or all if it is whole.
    pub fn records(&self) -> Vec<DocId> {
        let Some(tops) = &self.tops else { return self.hierarchy.documents() };
        let held = tops.iter().flat_map(|&id| &self.hierarchy.node(id).documents);
        let mut records: Vec<_> = held.copied().collect();
        records.sort_unstable();
        records.dedup();
        records
    }

    /// As many of its concepts as can be read on one page: all if they are few, and else the
    /// largest at the top, with a few under each.
    pub fn legible(&self, is_wanted: impl Fn(&Node) -> bool) -> Vec<NodeId> {
        const ROWS: usize = 36;
        const MOST_TOPS: u32 = 18;
        const FEWEST_CHILDREN: usize = 2;
        let all = self.concepts(Extent::default(), &is_wanted);
        if all.len() <= ROWS {
            return all;
        }
        let children = self.hierarchy.children();
        let mut level =
            self.concepts(Extent { levels: Some(1), breadth: Some(MOST_TOPS) }, &is_wanted);
        let (mut concepts, mut rows) = (Vec::new(), level.len());
        while !level.is_empty() {
            concepts.extend(&level);
            // A parent's row is also one of its children's.
            let each = ROWS.saturating_sub(rows) / level.len() + 1;
            let mut next = Vec::new();
            for parent in
                level.into_iter().filter(|_| each >= FEWEST_CHILDREN && concepts.len() < 2 * ROWS)
            {
                let fresh = children[parent.index()]
                    .iter()
                    .filter(|&&id| is_wanted(self.hierarchy.node(id)))
                    .filter(|id| !concepts.contains(*id) && !next.contains(*id));
                let fresh: Vec<NodeId> = fresh.take(each).copied().collect();
                rows += fresh.len().saturating_sub(1);
                next.extend(fresh);
            }
            level = next;
        }
        concepts
    }

    /// The first of its top concepts, unless it is whole.
    pub fn top(&self) -> Option<NodeId> {
        self.tops.as_ref()?.first().copied()
    }

    /// Those of its concepts that are wanted, as far as `extent` goes.
    pub fn concepts(&self, extent: Extent, is_wanted: impl Fn(&Node) -> bool) -> Vec<NodeId> {
        let breadth = extent.breadth.map_or(usize::MAX, |breadth| breadth as usize);
        let children = self.hierarchy.children();
        let mut seen = vec![false; children.len()];
        let mut concepts = Vec::new();
        let mut level = self.tops.clone().unwrap_or_else(|| self.hierarchy.roots());
        let is_wanted = |id: &NodeId| is_wanted(self.hierarchy.node(*id));
        level.retain(is_wanted);
        level.truncate(breadth);
        for _ in 0..extent.levels.unwrap_or(u32::MAX) {
            level.retain(|id| !std::mem::replace(&mut seen[id.index()], true));
            if level.is_empty() {
                break;
            }
            concepts.extend(&level);
            level = level
                .iter()
                .flat_map(|id| children[id.index()].iter().filter(|id| is_wanted(id)).take(breadth))
                .copied()
                .collect();
        }
        concepts
    }
}
