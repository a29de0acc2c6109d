//! Concepts that span themes. Grouping splits their documents, so no one theme would show them.

use std::cmp::Reverse;

use super::inner::grouping;
use crate::{Corpus, DocId, Hierarchy, Node, NodeId, Term, TermId};

/// A theme is a parent if it has this percentage of the concept's documents, and these many.
const PARENT_PERCENT: usize = 20;
const PARENT_DOCUMENTS: usize = 3;
/// The parents together have this percentage: what is everywhere belongs nowhere.
const HELD_PERCENT: usize = 80;
/// A theme gets no more of them than this, so that they do not crowd its menu.
const PER_THEME: usize = 2;

/// Adds the commonest terms that are shared out between top themes, each under all of those.
pub(super) fn add(hierarchy: &mut Hierarchy, corpus: &Corpus, excluded: &[TermId]) {
    let children = hierarchy.children();
    let mut top = hierarchy.roots();
    top.retain(|theme| children[theme.index()].len() >= 2);
    // By document: one bit for each top theme that has it.
    let mut themes_of = vec![0u32; corpus.documents().len()];
    for (bit, &theme) in top.iter().enumerate() {
        hierarchy
            .node(theme)
            .documents
            .iter()
            .for_each(|document| themes_of[document.index()] |= 1 << bit);
    }
    let fewest =
        (themes_of.iter().filter(|&&themes| themes != 0).count() / 200).max(2 * PARENT_DOCUMENTS);
    let is_shown = |term: &TermId| {
        excluded.contains(term)
            || top
                .iter()
                .flat_map(|theme| &children[theme.index()])
                .any(|&child| hierarchy.node(child).terms == [*term])
    };
    let mut terms: Vec<TermId> = (0..corpus.term_count()).map(TermId::at).collect();
    terms.retain(|term| {
        corpus.documents_with(*term).len() >= fewest
            && has_one_sense(corpus.term(*term))
            && !is_shown(term)
    });
    let mut found: Vec<(TermId, Vec<DocId>, u32)> = terms
        .into_iter()
        .filter_map(|term| {
            let mut documents = corpus.documents_with(term).to_vec();
            documents.retain(|&document| themes_of[document.index()] != 0);
            let originals = || {
                documents
                    .iter()
                    .filter(|&&document| corpus.original(document) == document)
                    .map(|document| themes_of[document.index()])
            };
            let (total, held_by) = (originals().count(), |themes: u32| {
                originals().filter(|own| own & themes != 0).count()
            });
            let is_parent = |theme: &u32| {
                held_by(*theme) >= (total * PARENT_PERCENT).div_ceil(100).max(PARENT_DOCUMENTS)
            };
            let parents: u32 = (0..top.len()).map(|bit| 1 << bit).filter(is_parent).sum();
            let spans = parents.count_ones() >= 2
                && total >= fewest
                && 100 * held_by(parents) >= HELD_PERCENT * total;
            documents.retain(|document| themes_of[document.index()] & parents != 0);
            spans.then_some((term, documents, parents))
        })
        .collect();
    found.sort_by_key(|(_, documents, _)| Reverse(documents.len()));

    let mut taken = vec![0; top.len()];
    for (id, documents, parents) in found {
        let parents: Vec<usize> = (0..top.len()).filter(|bit| parents >> bit & 1 == 1).collect();
        if parents.iter().all(|&bit| taken[bit] < PER_THEME) {
            parents.iter().for_each(|&bit| taken[bit] += 1);
            let distinct = corpus.distinct(&documents);
            let link = |&bit: &usize| -> crate::Link {
                let shared = distinct
                    .iter()
                    .filter(|document| themes_of[document.index()] >> bit & 1 == 1)
                    .count();
                let parent: NodeId = top[bit];
                grouping(parent, shared as u32, distinct.len() as u32)
            };
            let Term { key, label, aliases, .. } = corpus.term(id).clone();
            let parents = parents.iter().map(link).collect();
            hierarchy.nodes.push(Node {
                key,
                label,
                aliases,
                terms: vec![id],
                documents,
                parents,
                ..Node::default()
            });
        }
    }
}

/// A lone word may mean something else in each theme; a full name or a technical phrase does not.
fn has_one_sense(term: &Term) -> bool {
    term.length() > 1 && (term.is_name || term.general_frequency <= 11)
}
