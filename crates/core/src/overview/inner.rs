//! The term hierarchy inside a finest theme, where a word has one sense.

use crate::nesting::{self, Selection, Units};
use crate::{
    Corpus, Counting, DocId, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind, Settings, Tables,
    TermId,
};

const MOST_TERMS: f32 = 80.0;
/// A theme shows a lone common word if it has this percentage of the word's documents...
const OWN_WORD_PERCENT: usize = 30;
/// ...and a name or a phrase if it has this percentage.
const OWN_PHRASE_PERCENT: usize = 20;
/// A theme's few documents give many subsumptions by accident. With no other evidence, a parent
/// must be in this many times as many documents as its child.
const CLEARLY_BROADER: usize = 3;

/// Finds the terms of any theme of one overview.
pub(super) struct Inner<'a> {
    pub corpus: &'a Corpus,
    pub settings: &'a Settings,
    pub tables: &'a Tables,
    /// The documents of the whole overview, ascending.
    pub scope: &'a [DocId],
}

impl Inner<'_> {
    /// The terms of a theme with these units, which are `share` of all that have a theme.
    pub fn terms_of(&self, units: &Units, share: f32, selection: &Selection) -> Hierarchy {
        let Self { corpus, settings, tables, .. } = *self;
        let usual = (3.0 * (units.count() as f32).sqrt()).min(MOST_TERMS)
            * libm::powf(1.4, settings.detail.into());
        let budget = settings.max_terms.map_or(usual, |most| most as f32 * share);
        let settings = Settings { max_terms: Some((budget as u32).max(1)), ..settings.clone() };
        let mut inner = nesting::hierarchy(corpus, units, selection, &settings, tables);
        let is_required = |node: &Node| corpus.term(node.terms[0]).is_required;
        inner.retain(|_, node| node.kind != NodeKind::Remainder);
        if units.counting() == Counting::Documents {
            inner.retain(|_, node| is_required(node) || self.is_typical(node));
            self.drop_doubtful_links(&mut inner);
        }
        // A menu of one item tells nothing, so its children take its place.
        while let [only] = inner.roots()[..]
            && !is_required(inner.node(only))
        {
            inner.retain(|id, _| id != only);
        }
        inner
    }

    /// Whether a term is the theme's own, and not one that it shares with most others.
    fn is_typical(&self, node: &Node) -> bool {
        let (term, everywhere) =
            (self.corpus.term(node.terms[0]), self.corpus.documents_with(node.terms[0]));
        let percent =
            if term.is_name || term.length() > 1 { OWN_PHRASE_PERCENT } else { OWN_WORD_PERCENT };
        let most = node.documents.len() * 100 / percent;
        let mut in_scope =
            everywhere.iter().filter(|document| self.scope.binary_search(document).is_ok());
        everywhere.len() <= most || in_scope.nth(most).is_none()
    }

    fn drop_doubtful_links(&self, inner: &mut Hierarchy) {
        let describe =
            |node: &Node| (node.documents.len(), self.corpus.term(node.terms[0]).is_name);
        let nodes: Vec<(usize, bool)> = inner.nodes.iter().map(describe).collect();
        for (node, &(size, is_name)) in inner.nodes.iter_mut().zip(&nodes) {
            node.parents.retain(|link| {
                let (parent_size, parent_is_name) = nodes[link.parent.index()];
                // A name is never broader than a common noun.
                let is_broader =
                    parent_size >= CLEARLY_BROADER * size && (is_name || !parent_is_name);
                is_broader || !link.evidence.is_empty()
            });
        }
    }
}

/// Whether a theme with these documents (ascending) is even half way to showing a term.
pub(crate) fn could_be_typical(corpus: &Corpus, term: TermId, documents: &[DocId]) -> bool {
    let everywhere = corpus.documents_with(term);
    let least = everywhere.len() * OWN_PHRASE_PERCENT / 200;
    let mut own = everywhere.iter().filter(|it| documents.binary_search(it).is_ok());
    documents.len() > least && own.nth(least.max(1)).is_some()
}

/// The terms of one theme or category, whose `documents` are among `scope` (both ascending).
pub(crate) fn terms_inside(
    corpus: &Corpus,
    documents: &[DocId],
    scope: &[DocId],
    selection: &Selection,
    settings: &Settings,
    tables: &Tables,
) -> Hierarchy {
    let units = Units::of_documents(corpus, &corpus.distinct(documents), documents);
    let share = documents.len() as f32 / scope.len() as f32;
    Inner { corpus, settings, tables, scope }.terms_of(&units, share, selection)
}

/// Puts a theme's terms under it.
pub(crate) fn graft(
    hierarchy: &mut Hierarchy,
    theme: NodeId,
    inner: Hierarchy,
    count: impl Fn(&Node) -> u32,
) {
    let offset = hierarchy.nodes.len();
    for mut node in inner.nodes {
        node.key = format!("{}/{}", hierarchy.node(theme).key, node.key);
        node.parents
            .iter_mut()
            .for_each(|link| link.parent = NodeId::at(offset + link.parent.index()));
        if node.parents.is_empty() {
            node.parents.push(grouping(theme, count(&node), count(&node)));
        }
        hierarchy.nodes.push(node);
    }
}

pub(crate) fn grouping(parent: NodeId, shared: u32, of: u32) -> Link {
    Link { parent, kind: LinkKind::Grouping, shared, of, evidence: Vec::new() }
}
