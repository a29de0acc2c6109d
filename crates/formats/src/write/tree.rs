//! The hierarchy as the lines of an outline.

use topicary_core::{Hierarchy, Node, NodeId};

/// Deeper lines are indented no further, so that a long chain takes linear space.
const DEEPEST_INDENT: usize = 24;

/// One place where a concept stands.
pub(super) struct Line<'a> {
    id: NodeId,
    pub node: &'a Node,
    depth: usize,
    /// Whether it has children that an earlier line already listed.
    is_repeat: bool,
}

impl Line<'_> {
    /// Two spaces a level.
    pub fn indent(&self) -> String {
        "  ".repeat(self.depth.min(DEEPEST_INDENT))
    }

    /// The label, and after `≈` any English name that a machine chose.
    pub fn name(&self) -> String {
        match &self.node.translation {
            Some(translation) => format!("{} ≈ {}", self.node.label, translation.english),
            None => self.node.label.clone(),
        }
    }

    /// What follows the label, such as `(12, see above)`.
    pub fn note(&self) -> String {
        let mut note = self.node.documents.len().to_string();
        if self.depth > DEEPEST_INDENT {
            note += &format!(", level {}", self.depth + 1);
        }
        if self.is_repeat {
            note += ", see above";
        }
        format!("({note})")
    }
}

/// Each concept under each of its parents, in menu order. A shared concept's children are listed
/// only the first time, so there is one line for each link however many paths there are.
pub(super) fn lines(hierarchy: &Hierarchy) -> impl Iterator<Item = Line<'_>> {
    let children = hierarchy.children();
    let mut listed = vec![false; children.len()];
    let mut stack: Vec<_> = hierarchy.roots().into_iter().rev().map(|root| (root, 0)).collect();
    std::iter::from_fn(move || {
        let (id, depth) = stack.pop()?;
        let own = &children[id.index()];
        let seen = std::mem::replace(&mut listed[id.index()], true);
        if !seen {
            stack.extend(own.iter().rev().map(|&child| (child, depth + 1)));
        }
        Some(Line { id, node: hierarchy.node(id), depth, is_repeat: seen && !own.is_empty() })
    })
}

/// Each concept once, where the outline first has it.
pub(super) fn in_order(hierarchy: &Hierarchy) -> impl Iterator<Item = NodeId> {
    let mut seen = vec![false; hierarchy.nodes.len()];
    let ids = lines(hierarchy).map(|line| line.id);
    ids.filter(move |id| !std::mem::replace(&mut seen[id.index()], true))
}
