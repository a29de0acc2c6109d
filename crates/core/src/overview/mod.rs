//! The default method: named themes at as many levels as the data has, and a term hierarchy inside
//! each of the finest (Sanderson & Lawrie, section 5.3).

mod holdings;
mod inner;
mod spanning;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use crate::levels::{self, Division, Ground, Theme};
use crate::nesting::{Selection, Units};
use crate::{
    Corpus, Counting, DocId, Hierarchy, Node, NodeId, Settings, Tables, Term, TermId, parallel,
};
use holdings::Holdings;
pub(crate) use inner::{could_be_typical, graft, grouping, terms_inside};
pub(crate) use spanning::{spanning_node, spanning_terms};

/// Named themes with their texts: all of an overview that the settings of terms leave alone.
pub(crate) struct Grouping {
    themes: Vec<Theme>,
    ground: Arc<Ground>,
    /// A node for each theme, at the same position.
    outline: Hierarchy,
}

impl Grouping {
    /// None if the documents or passages do not fall into two themes or more.
    pub fn find(
        corpus: &Corpus,
        units: &Units,
        ground: Arc<Ground>,
        division: Division,
    ) -> Option<Self> {
        let themes = levels::themes(corpus, &ground, division);
        let mut outline =
            of_themes(&themes, &Holdings::new(corpus, &ground.texts.passages, units.scope()));
        let finest = finest(&themes);
        let unlisted =
            parallel::map(finest.len(), |at| ground.names.terms_not_under(themes[finest[at]].name));
        finest.into_iter().zip(unlisted).for_each(|(at, own)| outline.nodes[at].unlisted = own);
        (!themes.is_empty()).then_some(Self { themes, ground, outline })
    }

    /// The themes alone.
    pub fn into_outline(self) -> Hierarchy {
        self.outline
    }

    /// The overview of the units that it was found in.
    pub fn hierarchy(
        &self,
        corpus: &Corpus,
        units: &Units,
        selection: &Selection,
        settings: &Settings,
        tables: &Tables,
    ) -> Hierarchy {
        let Self { themes, ground, outline } = self;
        let mut hierarchy = outline.clone();
        let finest = finest(themes);
        let total: usize = finest.iter().map(|&theme| themes[theme].texts.len()).sum();
        let inner = inner::Inner { corpus, settings, tables, scope: units.scope() };
        let term_of = |theme: &Theme| {
            let spelled = || corpus.term_spelled(&theme.node.label);
            ground.names.names[theme.name as usize].term.or_else(spelled)
        };
        let required =
            (0..corpus.term_count()).map(TermId::at).filter(|&it| corpus.term(it).is_required);
        let required: Vec<TermId> = required.collect();
        let inners = parallel::map(finest.len(), |at| {
            let theme = finest[at];
            let path = std::iter::successors(Some(theme), |&theme| themes[theme].parent);
            let excluded = path.filter_map(|theme| term_of(&themes[theme])).chain(required.clone());
            let excluded = excluded.chain(outline.nodes[theme].unlisted.iter().copied()).collect();
            let selection =
                Selection { favoured: selection.favoured.clone(), excluded, passages: None };
            let own = units.only(&themes[theme].texts, hierarchy.nodes[theme].documents.clone());
            inner.terms_of(&own, themes[theme].texts.len() as f32 / total as f32, &selection)
        });
        for (theme, inner) in finest.into_iter().zip(inners) {
            inner::graft(&mut hierarchy, NodeId::at(theme), inner, |node| {
                union(node.documents.iter().map(|&document| corpus.original(document)).collect())
                    .len() as u32
            });
        }

        hierarchy.counting = units.counting();
        if units.counting() == Counting::Passages {
            hierarchy.notice =
                Some("There are few documents, so themes are made of their passages.".into());
        } else {
            spanning::add(&mut hierarchy, corpus, ground, themes);
        }
        hierarchy.nodes.extend(required.iter().filter_map(|&term| {
            term_node(corpus, term, |it| units.scope().binary_search(it).is_ok())
        }));
        hierarchy.set_remainder(units.scope());
        hierarchy
    }
}

fn finest(themes: &[Theme]) -> Vec<usize> {
    (0..themes.len()).filter(|&at| themes.iter().all(|other| other.parent != Some(at))).collect()
}

/// A term with those of its documents that `is_kept` keeps, if there are any.
pub(crate) fn term_node(
    corpus: &Corpus,
    term: TermId,
    is_kept: impl Fn(&DocId) -> bool,
) -> Option<Node> {
    let Term { key, label, aliases, .. } = corpus.term(term).clone();
    let documents: Vec<DocId> =
        corpus.documents_with(term).iter().copied().filter(is_kept).collect();
    let node = Node { key, label, aliases, terms: vec![term], documents, ..Node::default() };
    (!node.documents.is_empty()).then_some(node)
}

/// A node for each theme, at the same position.
fn of_themes(themes: &[Theme], holdings: &Holdings) -> Hierarchy {
    let node = |theme: &Theme| {
        let count = theme.texts.len() as u32;
        let link = |parent| inner::grouping(NodeId::at(parent), count, count);
        Node {
            documents: holdings.documents(&theme.texts),
            secondary: union(holdings.secondary(&theme.guests)),
            parents: theme.parent.map(link).into_iter().collect(),
            ..theme.node.clone()
        }
    };
    let mut nodes: Vec<Node> = themes.iter().map(node).collect();
    for (at, theme) in themes.iter().enumerate().rev() {
        let documents = union(std::mem::take(&mut nodes[at].documents));
        theme.parent.inspect(|&parent| nodes[parent].documents.extend(&documents));
        nodes[at].documents = documents;
    }
    Hierarchy { nodes, ..Hierarchy::default() }
}

fn union<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items.dedup();
    items
}
