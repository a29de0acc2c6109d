//! Finds the concepts that an edit names.

use rustc_hash::FxHashMap;

use super::Concept;
use super::concept::{CUSTOM, fold};
use crate::{DocId, Hierarchy, Node, NodeId, NodeKind};

type Index = FxHashMap<String, Vec<NodeId>>;

pub(super) struct Finder<'a> {
    built: &'a Hierarchy,
    /// Every document of the hierarchy, ascending.
    pub universe: Vec<DocId>,
    /// For a term inside a theme, that theme and the term's normal form.
    scopes: Vec<Option<(NodeId, &'a str)>>,
    keys: FxHashMap<String, NodeId>,
    terms: Index,
    labels: Index,
    aliases: Index,
}

impl<'a> Finder<'a> {
    pub fn new(built: &'a Hierarchy) -> Self {
        let keys: FxHashMap<_, _> =
            built.ids().map(|id| (built.node(id).key.clone(), id)).collect();
        let scope = |id: NodeId| {
            let node = built.node(id);
            Node::splits_of(&node.key).find_map(|(theme, term)| {
                let theme = *keys.get(theme)?;
                (node.kind == NodeKind::Term && built.node(theme).kind != NodeKind::Term)
                    .then_some((theme, term))
            })
        };
        let scopes: Vec<_> = built.ids().map(scope).collect();
        let (mut terms, mut labels, mut aliases) = <(Index, Index, Index)>::default();
        for (id, node) in built.ids().zip(&built.nodes) {
            if node.kind == NodeKind::Term {
                let term = scopes[id.index()].map_or(&*node.key, |(_, term)| term);
                terms.entry(term.into()).or_default().push(id);
            }
            labels.entry(fold(&node.label)).or_default().push(id);
            node.aliases.iter().for_each(|alias| aliases.entry(fold(alias)).or_default().push(id));
        }
        Self { built, universe: built.documents(), scopes, keys, terms, labels, aliases }
    }

    /// The theme that a term was found in, and its normal form.
    pub fn scope(&self, id: NodeId) -> Option<(NodeId, &'a str)> {
        *self.scopes.get(id.index())?
    }

    pub fn with_key(&self, key: &str) -> Option<NodeId> {
        self.keys.get(key).copied()
    }

    pub fn learn_key(&mut self, key: &str, id: NodeId) {
        self.keys.insert(key.into(), id);
    }

    /// The old label goes on naming the concept, unless another concept has it.
    pub fn learn_label(&mut self, old: &str, new: &str, id: NodeId) {
        if let Some(holders) = self.labels.get_mut(&fold(old)) {
            holders.retain(|&holder| holder != id);
            self.aliases.entry(fold(old)).or_default().push(id);
        }
        self.labels.entry(fold(new)).or_default().push(id);
    }

    /// Several, where a term stands in several themes.
    pub fn find(&self, concept: &Concept) -> Vec<NodeId> {
        let key = &concept.key;
        let inside = |(theme, term)| Some((self.with_key(theme)?, term));
        match (self.with_key(key), Node::splits_of(key).find_map(inside)) {
            (Some(id), _) => vec![id],
            (None, _) if key.is_empty() => self.named(&concept.label).to_vec(),
            (None, Some((theme, term))) => {
                let mut found = self.term(term, &concept.label);
                found.retain(|&id| self.built.is_under(id, theme));
                found
            }
            (None, None) if key.starts_with(CUSTOM) || key.starts_with(Node::THEME_PREFIX) => {
                Vec::new()
            }
            (None, None) => self.term(key, &concept.label),
        }
    }

    fn named(&self, label: &str) -> &[NodeId] {
        let label = fold(label);
        let holders = self.labels.get(&label).filter(|holders| !holders.is_empty());
        holders.or_else(|| self.aliases.get(&label)).map_or(&[], Vec::as_slice)
    }

    /// The term in whichever themes have it, or the term that it has become a variant of.
    fn term(&self, key: &str, label: &str) -> Vec<NodeId> {
        let is_term = |id: &NodeId| {
            self.built.nodes.get(id.index()).is_some_and(|node| node.kind == NodeKind::Term)
        };
        let by_name = || self.named(label).iter().copied().filter(is_term).collect();
        self.terms.get(key).cloned().unwrap_or_else(by_name)
    }
}
