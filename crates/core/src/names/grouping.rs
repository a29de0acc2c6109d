//! Names in a finished hierarchy: each gets its type, and those of a theme stand under "People",
//! "Places" and "Organisations".

use std::collections::BTreeMap;

use super::Names;
use crate::{Corpus, Entity, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind};

/// A heading over one name would only be one more step.
const FEWEST: usize = 2;

impl Names {
    /// Sets [`Node::entity`] on each term that is a name, from that name's position.
    pub fn mark(
        &self,
        hierarchy: &mut Hierarchy,
        corpus: &Corpus,
        type_of: impl Fn(usize) -> Option<Entity>,
    ) {
        for node in hierarchy.nodes.iter_mut().filter(|node| node.kind == NodeKind::Term) {
            let term = node.terms.first().map(|&term| corpus.term(term));
            let written = term.filter(|term| term.label.contains(char::is_uppercase));
            node.entity = written.and_then(|term| self.spelled(&term.label)).and_then(&type_of);
        }
    }
}

/// Whether any theme has terms, and so may have names to group.
pub fn has_terms_in_themes(hierarchy: &Hierarchy) -> bool {
    themes_of_terms(hierarchy).iter().any(Option::is_some)
}

/// Puts each theme's marked names under a heading for their type. A name keeps its links to other
/// terms, and one that the user has placed stays where it is.
pub fn group_by_type(hierarchy: &mut Hierarchy) {
    let mut groups = BTreeMap::<(NodeId, Entity), Vec<NodeId>>::new();
    for (id, theme) in hierarchy.ids().zip(themes_of_terms(hierarchy)) {
        let node = hierarchy.node(id);
        let is_placed = node.parents.iter().any(|link| link.kind == LinkKind::Manual);
        if let Some(group) = theme.zip(node.entity).filter(|it| it.1 != Entity::Other && !is_placed)
        {
            groups.entry(group).or_default().push(id);
        }
    }
    groups.retain(|_, members| members.len() >= FEWEST);

    // The remainders stay last.
    let concepts = hierarchy.nodes.partition_point(|node| node.kind != NodeKind::Remainder);
    let remainders = hierarchy.nodes.split_off(concepts);
    for ((theme, entity), members) in groups {
        let (heading, mut documents) = (NodeId::at(hierarchy.nodes.len()), Vec::new());
        for member in members {
            let node = &mut hierarchy.nodes[member.index()];
            node.parents.retain(|link| link.parent != theme);
            node.parents.insert(0, whole(heading, node.documents.len()));
            documents.extend(&node.documents);
        }
        documents.sort_unstable();
        documents.dedup();
        hierarchy.nodes.push(Node {
            key: format!("{}/names:{}", hierarchy.node(theme).key, entity.plural().to_lowercase()),
            label: entity.plural().into(),
            kind: NodeKind::Names,
            parents: vec![whole(theme, documents.len())],
            documents,
            ..Node::default()
        });
    }
    hierarchy.nodes.extend(remainders);
}

fn whole(parent: NodeId, documents: usize) -> Link {
    let count = documents as u32;
    Link { parent, kind: LinkKind::Grouping, shared: count, of: count, evidence: Vec::new() }
}

/// For each term that is counted inside a theme, that theme.
fn themes_of_terms(hierarchy: &Hierarchy) -> Vec<Option<NodeId>> {
    let mut themes = vec![None; hierarchy.nodes.len()];
    for id in hierarchy.parents_first() {
        let node = hierarchy.node(id);
        let Some(link) = node.parents.first().filter(|_| node.kind == NodeKind::Term) else {
            continue;
        };
        let is_own = |theme: &NodeId| {
            node.key
                .strip_prefix(&hierarchy.node(*theme).key)
                .is_some_and(|rest| rest.starts_with('/'))
        };
        themes[id.index()] = match hierarchy.node(link.parent).kind {
            NodeKind::Term => themes[link.parent.index()],
            _ => Some(link.parent),
        }
        .filter(is_own);
    }
    themes
}
