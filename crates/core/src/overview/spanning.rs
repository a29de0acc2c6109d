//! Concepts that belong to several themes. Grouping splits their documents, so no one theme would
//! show them.

use std::cmp::Reverse;

use super::inner::grouping;
use super::term_node;
use crate::levels::{Ground, Theme};
use crate::naming::Pool;
use crate::{Corpus, DocId, Hierarchy, Node, NodeId, NodeKind, Term, TermId};

/// A theme is a parent if it has this percentage of the concept's documents, and these many...
const PARENT_PERCENT: usize = 25;
const PARENT_DOCUMENTS: usize = 3;
/// ...and the concept's name has this cosine to it, as seen from the mean of all: "New York" is in
/// many stories on sport, and is no part of it.
const RELATED: f32 = 0.15;
/// The parents together have this percentage: what is everywhere belongs nowhere.
const HELD_PERCENT: usize = 75;
/// A theme gets no more of them than this, so that they do not crowd its menu.
const PER_THEME: usize = 2;

/// Adds the commonest terms that are shared out between top themes, each under all of those.
pub(super) fn add(hierarchy: &mut Hierarchy, corpus: &Corpus, ground: &Ground, themes: &[Theme]) {
    let (names, children) = (&ground.names, hierarchy.children());
    let top: Vec<usize> = (0..themes.len())
        .filter(|&it| themes[it].parent.is_none() && children[it].len() >= 2)
        .collect();
    let is_shown = |term: TermId| {
        let mut below = top.iter().flat_map(|&theme| &children[theme]);
        corpus.term(term).is_required || below.any(|&child| hierarchy.node(child).terms == [term])
    };
    let is_free = |name: &u32| {
        names.names[*name as usize]
            .term
            .is_some_and(|term| has_one_sense(corpus.term(term)) && !is_shown(term))
            && !themes.iter().any(|theme| theme.name == *name)
    };
    let free: Vec<u32> = (0..names.names.len() as u32).filter(is_free).collect();
    let pool = Pool::of(names, free.clone());
    let groups: Vec<Vec<u32>> = top.iter().map(|&theme| themes[theme].places.clone()).collect();
    let (means, usage) = ground.describe(&pool, &groups);
    let related =
        pool.judge(&ground.vectors, &means, &usage, &ground.vectors.sample.mean()).contrast;

    let holds = |theme: usize, document: &DocId| {
        let node = &hierarchy.nodes[theme];
        node.documents.binary_search(document).is_ok()
    };
    let spanning = |(at, &name): (usize, &u32)| {
        let term = names.names[name as usize].term.filter(|_| free.contains(&name))?;
        let near = top.iter().enumerate().filter(|(row, _)| related[*row][at] >= RELATED);
        let near: Vec<usize> = near.map(|(_, &theme)| theme).collect();
        let all = (near.len() >= 2)
            .then(|| term_node(corpus, term, |it| top.iter().any(|&theme| holds(theme, it))))??;
        let total = all.documents.len();
        let is_main = |theme: usize, it: &DocId| {
            holds(theme, it) && hierarchy.nodes[theme].secondary.binary_search(it).is_err()
        };
        let held = |theme: usize| all.documents.iter().filter(|it| is_main(theme, it)).count();
        let least = (total * PARENT_PERCENT).div_ceil(100).max(PARENT_DOCUMENTS);
        let parents = near.into_iter().filter(|&theme| held(theme) >= least).map(NodeId::at);
        let node = spanning_node(hierarchy, corpus, term, &parents.collect::<Vec<_>>())?;
        (node.parents.len() >= 2 && 100 * node.documents.len() >= HELD_PERCENT * total)
            .then_some(node)
    };
    let mut found: Vec<_> = pool.names.iter().enumerate().filter_map(spanning).collect();
    found.sort_by_key(|node| Reverse(node.documents.len()));

    let mut taken = vec![0; themes.len()];
    for node in found {
        if node.parents.iter().all(|link| taken[link.parent.index()] < PER_THEME) {
            node.parents.iter().for_each(|link| taken[link.parent.index()] += 1);
            hierarchy.nodes.push(node);
        }
    }
}

/// A term with the documents that it has in any of these themes, under each that has some.
pub(crate) fn spanning_node(
    hierarchy: &Hierarchy,
    corpus: &Corpus,
    term: TermId,
    themes: &[NodeId],
) -> Option<Node> {
    let holds = |theme: &NodeId, it: &DocId| hierarchy.node(*theme).documents.binary_search(it);
    let node = term_node(corpus, term, |it| themes.iter().any(|theme| holds(theme, it).is_ok()))?;
    let link = |&theme: &NodeId| {
        let mut link = grouping(theme, 0, 0);
        link.count(node.documents.iter().copied(), hierarchy.node(theme));
        link
    };
    Some(Node { parents: themes.iter().map(link).filter(|it| it.shared > 0).collect(), ..node })
}

/// The terms that a theme shares with other themes.
pub(crate) fn spanning_terms(hierarchy: &Hierarchy, theme: NodeId) -> impl Iterator<Item = TermId> {
    let spans = move |node: &&Node| {
        node.kind == NodeKind::Term
            && node.parents.len() > 1
            && node.parents.iter().any(|link| link.parent == theme)
    };
    hierarchy.nodes.iter().filter(spans).map(|node| node.terms[0])
}

/// A lone word may mean something else in each theme; a full name or a technical phrase does not.
fn has_one_sense(term: &Term) -> bool {
    term.length() > 1 && (term.is_name || term.general_frequency <= 11)
}
