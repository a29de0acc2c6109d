//! Finds the concepts that an edit names in a hierarchy that may have been rebuilt since.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::draft::{unite, without};
use super::fingerprint::{Fingerprint, Hashes};
use super::{Collection, Concept};
use crate::{DocId, Hierarchy, Node, NodeId, NodeKind};

/// A theme with at least this overlap is the same theme under another name.
const SAME_THEME: f64 = 0.5;
/// A theme that kept its name needs less, and wins against one that overlaps only a little more.
const SAME_NAMED_THEME: f64 = 0.3;
const NAME_BONUS: f64 = 0.1;
/// A term's documents may be split among several new themes; each part this large is the term.
const SAME_TERM: f64 = 0.2;

/// Bounds a fingerprint's size, however deep its theme stands.
const MOST_RINGS: usize = 6;

type Index = FxHashMap<String, Vec<NodeId>>;

pub(super) struct Finder<'a> {
    built: &'a Hierarchy,
    collection: &'a dyn Collection,
    /// Every document of the hierarchy, ascending.
    pub universe: Vec<DocId>,
    hashes: OnceCell<Hashes<'a>>,
    /// For a term inside a theme, that theme and the term's normal form.
    scopes: Vec<Option<(NodeId, &'a str)>>,
    keys: FxHashMap<String, NodeId>,
    terms: Index,
    labels: Index,
    aliases: Index,
}

impl<'a> Finder<'a> {
    pub fn new(built: &'a Hierarchy, collection: &'a dyn Collection) -> Self {
        let keys: FxHashMap<_, _> =
            built.ids().map(|id| (built.node(id).key.clone(), id)).collect();
        let scope = |id: NodeId| {
            let node = built.node(id);
            node.key.rmatch_indices('/').find_map(|(at, _)| {
                let theme = *keys.get(&node.key[..at])?;
                (node.kind == NodeKind::Term && built.node(theme).kind == NodeKind::Theme)
                    .then(|| (theme, &node.key[at + 1..]))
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
        let (universe, hashes) = (built.documents(), OnceCell::new());
        Self { built, collection, universe, hashes, scopes, keys, terms, labels, aliases }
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

    /// What to know a built concept by, if its key is not enough.
    pub fn fingerprint(&self, id: NodeId) -> Option<Fingerprint> {
        let node = self.built.nodes.get(id.index())?;
        if let Some((_, term)) = self.scope(id) {
            return Some(self.hashes().fingerprint(term, &node.documents, &[]));
        }
        let is_theme = node.kind == NodeKind::Theme;
        is_theme.then(|| self.hashes().fingerprint("", &node.documents, &self.rings(node)))
    }

    /// What each theme above this one adds to it, and then what the whole collection adds.
    fn rings(&self, theme: &Node) -> Vec<Vec<DocId>> {
        let parent = |node: &Node| node.parents.first().map(|link| self.built.node(link.parent));
        let above = std::iter::successors(parent(theme), |node| parent(node)).take(MOST_RINGS - 1);
        let mut within = theme.documents.clone();
        let ring = |wider: &Vec<DocId>| {
            let ring = without(wider, &within);
            unite(&mut within, &ring);
            ring
        };
        above.map(|node| &node.documents).chain([&self.universe]).map(ring).collect()
    }

    /// Several, where a term stands in several themes.
    pub fn find(&self, concept: &Concept) -> Vec<NodeId> {
        let keyed = self.with_key(&concept.key);
        match (&concept.fingerprint, keyed) {
            (Some(print), _) if print.term.is_empty() => Vec::from_iter(self.theme(print, keyed)),
            (Some(print), _) => self.term_in_theme(print, keyed),
            (None, Some(id)) => vec![id],
            (None, None) if concept.key.is_empty() => self.named(&concept.label).to_vec(),
            (None, None) if concept.key.starts_with(CUSTOM) => Vec::new(),
            (None, None) => self.term(concept),
        }
    }

    fn named(&self, label: &str) -> &[NodeId] {
        let label = fold(label);
        let holders = self.labels.get(&label).filter(|holders| !holders.is_empty());
        holders.or_else(|| self.aliases.get(&label)).map_or(&[], Vec::as_slice)
    }

    /// The term in whichever themes have it, or the term that it has become a variant of.
    fn term(&self, concept: &Concept) -> Vec<NodeId> {
        let is_term = |id: &NodeId| {
            self.built.nodes.get(id.index()).is_some_and(|node| node.kind == NodeKind::Term)
        };
        let by_name = || self.named(&concept.label).iter().copied().filter(is_term).collect();
        self.terms.get(&concept.key).cloned().unwrap_or_else(by_name)
    }

    fn term_in_theme(&self, print: &Fingerprint, keyed: Option<NodeId>) -> Vec<NodeId> {
        let trace = self.hashes().trace(print);
        let namesakes = self.terms.get(&print.term).map_or(&[][..], Vec::as_slice);
        let recall = |id: &NodeId| trace.recall(&self.built.node(*id).documents);
        match keyed.filter(|id| namesakes.contains(id) && (trace.is_lost() || recall(id) > 0.0)) {
            Some(id) => vec![id],
            None => namesakes.iter().copied().filter(|id| recall(id) >= SAME_TERM).collect(),
        }
    }

    fn theme(&self, print: &Fingerprint, keyed: Option<NodeId>) -> Option<NodeId> {
        let trace = self.hashes().trace(print);
        let themes = self.built.ids().filter(|&id| self.built.node(id).kind == NodeKind::Theme);
        let mut best = (0.0, None);
        for id in themes {
            let overlap = trace.overlap(&self.built.node(id).documents);
            let score = match keyed == Some(id) {
                true if overlap >= SAME_NAMED_THEME || trace.is_lost() => overlap + NAME_BONUS,
                false if overlap >= SAME_THEME => overlap,
                _ => 0.0,
            };
            if score > best.0 {
                best = (score, Some(id));
            }
        }
        best.1
    }

    fn hashes(&self) -> &Hashes<'a> {
        self.hashes.get_or_init(|| Hashes::new(self.collection.hashes(), &self.universe))
    }
}

/// What the key of a concept of the user's own starts with.
pub(super) const CUSTOM: &str = "custom:";

/// A label with single spaces between its words.
pub(super) fn tidy(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The form in which labels are compared.
pub(super) fn fold(label: &str) -> String {
    tidy(label).to_lowercase()
}
