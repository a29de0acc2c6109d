//! What a menu shows (Sanderson & Lawrie, section 3.1).

use crate::{Hierarchy, NodeId, NodeKind};

/// How many items a menu shows before "more".
pub const MENU_LENGTH: usize = 30;
/// The paper drops a term that stands in more places than this in the unfolded menus.
const MOST_PLACES: u32 = 25;

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// The concept that it selects.
    pub node: NodeId,
    /// Its only child, that child's only child and so on, which would each be a menu of one item.
    pub folded: Vec<NodeId>,
    /// Whether it opens a menu: the children of the last concept on the line.
    pub has_menu: bool,
}

/// A hierarchy's menus, largest item first.
#[derive(Clone, Debug, Default)]
pub struct Menus {
    roots: Vec<NodeId>,
    children: Vec<Vec<NodeId>>,
    /// The parent through which a concept is nearest to the top.
    main_parents: Vec<Option<NodeId>>,
    /// Whether a concept's only child shares its line.
    folds: Vec<bool>,
}

impl Menus {
    /// Menus that lose nothing.
    pub fn new(hierarchy: &Hierarchy) -> Self {
        Self::of(hierarchy, hierarchy.roots(), hierarchy.children())
    }

    /// Menus with the paper's limits, which its path measure assumes: [`MENU_LENGTH`] items, and
    /// no term that stands in too many places.
    pub fn with_paper_limits(hierarchy: &Hierarchy) -> Self {
        let (mut roots, mut children) = (hierarchy.roots(), hierarchy.children());
        let mut places = vec![0u32; children.len()];
        for id in hierarchy.parents_first() {
            let parents = &hierarchy.node(id).parents;
            let own = parents.iter().map(|link| places[link.parent.index()]).sum::<u32>()
                + u32::from(parents.is_empty());
            places[id.index()] = if own > MOST_PLACES { 0 } else { own };
        }
        for menu in children.iter_mut().chain([&mut roots]) {
            menu.retain(|id| places[id.index()] > 0);
            menu.truncate(MENU_LENGTH);
        }
        Self::of(hierarchy, roots, children)
    }

    fn of(hierarchy: &Hierarchy, roots: Vec<NodeId>, children: Vec<Vec<NodeId>>) -> Self {
        let mut main_parents = vec![None; children.len()];
        let mut queue = std::collections::VecDeque::from(roots.clone());
        while let Some(parent) = queue.pop_front() {
            for &child in &children[parent.index()] {
                if main_parents[child.index()].is_none() {
                    main_parents[child.index()] = Some(parent);
                    queue.push_back(child);
                }
            }
        }
        let is_term = |id: NodeId| hierarchy.node(id).kind == NodeKind::Term;
        let folds = hierarchy
            .ids()
            .map(|id| matches!(children[id.index()][..], [only] if is_term(id) && is_term(only)));
        Self { folds: folds.collect(), roots, children, main_parents }
    }

    /// The top menu, or the one that a concept opens. The caller shows [`MENU_LENGTH`] at a time.
    pub fn menu(&self, parent: Option<NodeId>) -> Vec<Item> {
        let nodes = match parent {
            None => &self.roots,
            Some(parent) => self.children(self.folded(parent).last().unwrap_or(parent)),
        };
        let item = |&node: &NodeId| {
            let folded: Vec<NodeId> = self.folded(node).collect();
            let has_menu = !self.children(*folded.last().unwrap_or(&node)).is_empty();
            Item { node, folded, has_menu }
        };
        nodes.iter().map(item).collect()
    }

    /// A concept's children in menu order, with nothing folded.
    pub fn children(&self, parent: NodeId) -> &[NodeId] {
        &self.children[parent.index()]
    }

    /// The top-level concepts in menu order.
    pub fn roots(&self) -> &[NodeId] {
        &self.roots
    }

    /// The shortest chain of concepts from the top down to this one, folded ones included.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(node), |id| self.main_parents[id.index()]).collect();
        path.reverse();
        path
    }

    fn folded(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let only_child = |&id: &NodeId| self.folds[id.index()].then(|| self.children(id)[0]);
        std::iter::successors(Some(node), only_child).skip(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DocId, Link, Node};

    /// Concepts from their numbers of documents and their parents.
    fn hierarchy(concepts: impl IntoIterator<Item = (u32, Vec<u32>)>) -> Hierarchy {
        let link = |parent| Link { parent: NodeId(parent), ..Link::default() };
        let node = |(size, parents): (u32, Vec<u32>)| Node {
            documents: (0..size).map(DocId).collect(),
            parents: parents.into_iter().map(link).collect(),
            ..Node::default()
        };
        Hierarchy { nodes: concepts.into_iter().map(node).collect(), ..Hierarchy::default() }
    }

    #[test]
    fn a_menu_of_one_folds_into_its_parent_and_items_go_by_size() {
        let menus = Menus::new(&hierarchy([(9, vec![]), (8, vec![0]), (2, vec![1]), (3, vec![1])]));
        assert_eq!(
            menus.menu(None),
            [Item { node: NodeId(0), folded: vec![NodeId(1)], has_menu: true }]
        );
        let below: Vec<_> = menus.menu(Some(NodeId(0))).iter().map(|item| item.node.0).collect();
        assert_eq!(below, [3, 2]);
        assert_eq!(menus.path(NodeId(2)), [NodeId(0), NodeId(1), NodeId(2)]);
    }

    #[test]
    fn only_the_papers_limits_lose_concepts() {
        let roots = (0..40).map(|_| (5, vec![]));
        let many = hierarchy(roots.chain([(1, (0..26).collect()), (1, (0..25).collect())]));
        let (whole, limited) = (Menus::new(&many), Menus::with_paper_limits(&many));
        assert_eq!((whole.menu(None).len(), limited.menu(None).len()), (40, 30));
        assert_eq!(whole.children(NodeId(0)), [NodeId(40), NodeId(41)]);
        assert_eq!(limited.children(NodeId(0)), [NodeId(41)]);
    }
}
