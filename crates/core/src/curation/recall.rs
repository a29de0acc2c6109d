//! A term that the user has edited is always selected, so that its edit outlasts added documents.

use super::{Concept, Curator};
use crate::{DocId, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind, TermId};

/// The term's own key, if `key` is that of a term inside a theme.
pub(super) fn term_of<'a>(hierarchy: &Hierarchy, key: &'a str) -> Option<&'a str> {
    theme_and_term(hierarchy, key)
        .map(|(_, term)| term)
        .filter(|_| hierarchy.find(key).is_none_or(|id| hierarchy.node(id).kind == NodeKind::Term))
}

fn theme_and_term<'a>(hierarchy: &Hierarchy, key: &'a str) -> Option<(NodeId, &'a str)> {
    let theme = |key| hierarchy.find(key).filter(|&id| hierarchy.node(id).kind != NodeKind::Term);
    Node::splits_of(key).find_map(|(outer, term)| Some((theme(outer)?, term)))
}

impl Curator<'_> {
    /// Adds those of the concepts that are terms of the corpus and that the hierarchy lacks.
    pub(super) fn recall(
        &self,
        hierarchy: &mut Hierarchy,
        concepts: impl Iterator<Item = Concept>,
    ) {
        let (count, mut universe) = (hierarchy.nodes.len(), None);
        for Concept { key, .. } in concepts.filter(|concept| !concept.key.is_empty()) {
            let (theme, term) = theme_and_term(hierarchy, &key).unzip();
            let Some(term) = self.term(term.unwrap_or(&key)) else { continue };
            let is_it = |id: NodeId| {
                let node = hierarchy.node(id);
                let is_term = node.kind == NodeKind::Term && node.terms.contains(&term);
                is_term && theme.is_none_or(|theme| hierarchy.is_under(id, theme))
            };
            if !hierarchy.ids().any(is_it) {
                universe.get_or_insert_with(|| hierarchy.documents());
                hierarchy.nodes.extend(self.recalled(hierarchy, term, theme));
            }
        }
        if let Some(universe) = universe.filter(|_| hierarchy.nodes.len() > count) {
            hierarchy.set_remainder(&universe);
        }
    }

    /// In its theme, or the finest that has most of it; among terms, under the nearest that
    /// subsumes it.
    fn recalled(&self, hierarchy: &Hierarchy, id: TermId, theme: Option<NodeId>) -> Option<Node> {
        let (term, everywhere) = (self.corpus().term(id), self.corpus().documents_with(id));
        let shared = |parent: NodeId| -> Vec<DocId> {
            let held = &hierarchy.node(parent).documents;
            everywhere.iter().copied().filter(|it| held.binary_search(it).is_ok()).collect()
        };
        let of_kind = |kind| hierarchy.ids().filter(move |&id| hierarchy.node(id).kind == kind);
        let size = |id: &NodeId| hierarchy.node(*id).documents.len();
        let fullest =
            || of_kind(NodeKind::Theme).min_by_key(|id| (usize::MAX - shared(*id).len(), size(id)));
        let subsumes = |id: &NodeId| {
            let least = everywhere.len() * usize::from(self.settings.strictness);
            size(id) > everywhere.len() && shared(*id).len() * 100 >= least
        };
        let theme = theme.or_else(fullest);
        let parent = theme.or_else(|| of_kind(NodeKind::Term).filter(subsumes).min_by_key(size));
        let documents = theme.map_or_else(|| everywhere.to_vec(), shared);
        let link = |parent| Link {
            parent,
            kind: if theme.is_some() { LinkKind::Grouping } else { LinkKind::Subsumption },
            shared: shared(parent).len() as u32,
            of: documents.len() as u32,
            evidence: Vec::new(),
        };
        let inside = theme.map_or(String::new(), |theme| format!("{}/", hierarchy.node(theme).key));
        (!documents.is_empty()).then(|| Node {
            key: inside + &term.key,
            label: term.label.clone(),
            aliases: term.aliases.clone(),
            terms: vec![id],
            parents: parent.map(link).into_iter().collect(),
            documents: documents.clone(),
            ..Node::default()
        })
    }
}
