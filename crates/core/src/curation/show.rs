//! Kept categories as a hierarchy, with terms inside the finest.

use std::collections::BTreeMap;

use super::kept::{Categories, Origin, Place, Slot};
use super::sets::{append_new, distinct, unite, without};
use super::{Curator, OFFERED};
use crate::index::Results;
use crate::nesting::Selection;
use crate::overview::{graft, grouping, spanning_node, term_node, terms_inside};
use crate::texts::is_blank;
use crate::{DocId, Hierarchy, Method, Node, NodeId, NodeKind, Settings, TermId, parallel};

/// All that a category's terms are chosen by: its documents, the terms that it leaves out, and settings.
pub(super) type Basis = (Vec<DocId>, Vec<TermId>, Settings);

/// A category's documents, each list ascending.
#[derive(Clone, Default)]
struct Members {
    all: Vec<DocId>,
    /// How many of them have it as their main category, and not one under it.
    own: usize,
    /// Those that it had before any correction.
    guessed: Vec<DocId>,
}

impl Curator<'_> {
    pub(super) fn show(
        &self,
        categories: &Categories,
        places: &[Option<Place>],
        results: Option<&Results>,
    ) -> Hierarchy {
        let scope = results.map_or_else(|| self.corpus().document_ids(), Results::scope);
        let lineages = categories.lineages();
        let members = members(categories, &lineages, places, &scope);
        // The user's own categories show even when they are empty, unless a search has emptied them.
        let is_wanted = |slot: &Slot| {
            let is_own = categories.main(*slot) == *slot && !categories.is_offered(*slot);
            !members[*slot].all.is_empty() || is_own && results.is_none()
        };
        let slots: Vec<Slot> = categories.shown().filter(is_wanted).collect();
        let position = |slot: &Slot| slots.binary_search(slot).ok().map(NodeId::at);
        let node = |&slot: &Slot| {
            let (entry, size) = (&categories[slot], members[slot].all.len() as u32);
            let parents = entry.parents.iter().filter_map(position);
            Node {
                documents: members[slot].all.clone(),
                parents: parents.map(|parent| grouping(parent, size, size)).collect(),
                ..self.node(categories, slot)
            }
        };
        let mut hierarchy =
            Hierarchy { nodes: slots.iter().map(node).collect(), ..Hierarchy::default() };

        let has_terms = |slot: &Slot| {
            categories.method == Some(Method::Overview)
                && 2 * members[*slot].own > members[*slot].all.len()
        };
        let finest: Vec<Slot> = slots.iter().copied().filter(has_terms).collect();
        let required = self.required_terms();
        let insides = parallel::map(finest.len(), |at| {
            let above = lineages[finest[at]].iter().map(|&slot| &categories[slot].category);
            let named = above.filter_map(|category| self.term(&category.profile.named_after));
            let unlisted = categories[finest[at]].category.profile.unlisted.iter();
            let unlisted = unlisted.filter_map(|key| self.term(key));
            let unedited = unlisted.filter(|&term| !self.corpus().term(term).is_required);
            let excluded = named.chain(unedited).chain(required.iter().copied()).collect();
            self.terms_of(
                categories.id(finest[at]),
                &members[finest[at]],
                excluded,
                &scope,
                results,
            )
        });
        for (id, inside) in finest.iter().filter_map(position).zip(insides) {
            graft(&mut hierarchy, id, inside, |node| node.documents.len() as u32);
        }
        self.add_spanning(&mut hierarchy, categories, position, &required);
        let in_scope = |document: &DocId| scope.binary_search(document).is_ok();
        hierarchy
            .nodes
            .extend(required.iter().filter_map(|&it| term_node(self.corpus(), it, in_scope)));
        hierarchy.add_blanks(scope.iter().copied().filter(|&it| is_blank(self.corpus(), it)));
        hierarchy.set_remainder(&scope);
        hierarchy
    }

    /// Puts the terms that themes shared under the categories that those have become, unless such
    /// a category lists the term already.
    fn add_spanning(
        &self,
        hierarchy: &mut Hierarchy,
        categories: &Categories,
        position: impl Fn(&Slot) -> Option<NodeId>,
        required: &[TermId],
    ) {
        let (mut parents, children) =
            (BTreeMap::<TermId, Vec<NodeId>>::new(), hierarchy.children());
        for slot in categories.slots() {
            let Some(parent) = position(&categories.merged(slot)) else { continue };
            let is_listed = |term: &TermId| {
                required.contains(term)
                    || children[parent.index()]
                        .iter()
                        .any(|&it| hierarchy.node(it).terms == [*term])
            };
            let terms = categories[slot].category.profile.spanning.iter();
            for term in terms.filter_map(|key| self.term(key)).filter(|it| !is_listed(it)) {
                append_new(parents.entry(term).or_default(), [parent]);
            }
        }
        for (term, parents) in parents {
            hierarchy.nodes.extend(spanning_node(hierarchy, self.corpus(), term, &parents));
        }
    }

    /// The must-have terms, which stand at the top level with all their documents.
    fn required_terms(&self) -> Vec<TermId> {
        let typed = self.settings.required_terms.iter();
        let terms = typed.filter_map(|typed| self.corpus().term_spelled(typed));
        distinct(terms.filter(|_| self.settings.method == Method::Overview))
    }

    fn node(&self, categories: &Categories, slot: Slot) -> Node {
        let category = &categories[slot].category;
        let mut terms: Vec<TermId> =
            category.profile.terms.iter().filter_map(|key| self.term(key)).collect();
        if !category.rule.is_empty() {
            append_new(&mut terms, self.matches(&category.rule).1.iter().copied());
        }
        let is_custom = category.origin == Origin::Added || category.id == OFFERED;
        Node {
            key: category.id.clone(),
            label: category.label.clone(),
            kind: if is_custom { NodeKind::Custom } else { NodeKind::Theme },
            aliases: category.aliases.clone(),
            keywords: category.profile.keywords.clone(),
            definition: category.definition.clone(),
            terms,
            ..Node::default()
        }
    }

    /// Terms are chosen in the documents that were guessed to be there, so a correction changes
    /// their counts but not which of them are listed.
    fn terms_of(
        &self,
        id: String,
        members: &Members,
        excluded: Vec<TermId>,
        scope: &[DocId],
        results: Option<&Results>,
    ) -> Hierarchy {
        let (corpus, Members { all, guessed, .. }) = (self.corpus(), members);
        let (gone, come) = (without(guessed, all), without(all, guessed));
        let is_much_the_same = 2 * (gone.len() + come.len()) <= all.len();
        let basis =
            (if is_much_the_same { guessed } else { all }.clone(), excluded, self.settings.clone());
        let favoured = results.map_or(Vec::new(), |results| results.terms.clone());
        let selection = Selection { favoured, excluded: basis.1.clone(), passages: None };
        let find = || terms_inside(corpus, &basis.0, scope, &selection, self.settings, self.tables);
        let mut inside =
            (*self.memory.terms_inside.at((id, results.is_some())).get(&basis, find)).clone();
        if basis.0 != *all {
            for node in &mut inside.nodes {
                let with_term = corpus.documents_with(node.terms[0]);
                node.documents = without(&node.documents, &gone);
                unite(&mut node.documents, &without(&come, &without(&come, with_term)));
            }
            inside.retain(|_, node| !node.documents.is_empty());
            inside.count_links(|_| true);
        }
        inside
    }
}

fn members(
    categories: &Categories,
    lineages: &[Vec<Slot>],
    places: &[Option<Place>],
    scope: &[DocId],
) -> Vec<Members> {
    let standing: Vec<Option<Slot>> =
        categories.slots().map(|slot| categories.standing(slot)).collect();
    let add = |list: &mut Vec<DocId>, document| {
        list.extend((list.last() != Some(&document)).then_some(document))
    };
    let mut members = vec![Members::default(); lineages.len()];
    for &document in scope {
        let Some(place) = &places[document.index()] else { continue };
        for &slot in place.all().filter_map(|slot| standing[slot]).flat_map(|slot| &lineages[slot])
        {
            add(&mut members[slot].all, document);
        }
        if let Some(main) = place.main.and_then(|slot| standing[slot]) {
            members[main].own += 1;
        }
        let seconds = place.others.iter().filter(|_| place.by.is_guess());
        let guessed = place.guessed.iter().chain(seconds).filter_map(|&slot| standing[slot]);
        for &slot in guessed.flat_map(|slot| &lineages[slot]) {
            add(&mut members[slot].guessed, document);
        }
    }
    members
}
