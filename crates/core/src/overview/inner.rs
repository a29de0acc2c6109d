//! The term hierarchy inside a finest theme, where a word has one sense.

use crate::terms::{self, Selection, Units};
use crate::{Corpus, Hierarchy, Link, LinkKind, Node, NodeId, NodeKind, Settings, Tables};

const MOST_TERMS: f32 = 80.0;

/// The terms of a theme with these units, which are `share` of all that have a theme.
pub(super) fn terms_of(
    corpus: &Corpus,
    units: &Units,
    share: f32,
    selection: &Selection,
    settings: &Settings,
    tables: &Tables,
) -> Hierarchy {
    let usual = (3.0 * (units.count() as f32).sqrt()).min(MOST_TERMS)
        * libm::powf(1.4, settings.detail.into());
    let budget = settings.max_terms.map_or(usual, |most| most as f32 * share);
    let settings = Settings { max_terms: Some((budget as u32).max(1)), ..settings.clone() };
    let mut inner = terms::hierarchy_of(corpus, units, selection, &settings, tables);
    inner.retain(|_, node| node.kind != NodeKind::Remainder);
    // A menu of one item tells nothing, so its children take its place.
    while let [only] = inner.roots()[..]
        && !corpus.term(inner.node(only).terms[0]).is_required
    {
        inner.retain(|id, _| id != only);
    }
    inner
}

/// Puts a theme's terms under it.
pub(super) fn graft(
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

pub(super) fn grouping(parent: NodeId, shared: u32, of: u32) -> Link {
    Link { parent, kind: LinkKind::Grouping, shared, of, evidence: Vec::new() }
}
