//! Selected terms to a hierarchy (Sanderson & Lawrie, section 2.4).

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::evidence;
use super::select::{Selection, select, terms_by_part};
use super::units::Units;
use crate::base::lists::Lists;
use crate::graph::reduce;
use crate::graph::subsumption::{Rule, Subsumption, links_by_part};
use crate::{
    Corpus, Counting, DocId, Evidence, Hierarchy, Link, LinkKind, Node, NodeId, Preset, Settings,
    Tables, TermId,
};

/// A rare term is inside many others by accident. Only its best parents are shown.
const MOST_PARENTS: usize = 3;
/// With fewer units than this, no overlap can be told from chance.
const UNITS_FOR_SIGNIFICANCE: usize = 30;

/// The term hierarchy of some units, with a remainder.
pub fn hierarchy(
    corpus: &Corpus,
    units: &Units,
    selection: &Selection,
    settings: &Settings,
    tables: &Tables,
) -> Hierarchy {
    let terms = select(corpus, units, settings, selection);
    let parts_with = terms_by_part(corpus, units, &terms, Corpus::terms_in).transposed(terms.len());
    let documents = documents_by_term(corpus, &units.scope, &terms);
    let concepts = merge_equals(corpus, &terms, &parts_with, &documents);
    let sets: Vec<&[u32]> = concepts.iter().map(|members| parts_with.get(members[0])).collect();

    let is_standard = corpus.preset == Preset::Standard;
    let rule = Rule {
        percent: settings.strictness,
        significant: is_standard && units.count() >= UNITS_FOR_SIGNIFICANCE,
    };
    let links = reduce(sets.len(), links_by_part(&sets, &units.owners, rule), |link| {
        (link.parent, link.child)
    });

    let node = |members: &Vec<usize>| {
        let own: Vec<TermId> = members.iter().map(|&member| terms[member]).collect();
        let main = corpus.term(own[0]);
        let merged = own[1..].iter().map(|&term| corpus.term(term).label.clone());
        Node {
            key: main.key.clone(),
            label: main.label.clone(),
            aliases: main.aliases.iter().cloned().chain(merged).collect(),
            documents: documents.get(members[0]).to_vec(),
            terms: own,
            ..Node::default()
        }
    };
    let mut hierarchy = Hierarchy {
        nodes: concepts.iter().map(node).collect(),
        counting: units.counting,
        notice: None,
    };
    let units_of = |set: &[u32]| {
        let mut own: Vec<u32> = set.iter().map(|&part| units.owners[part as usize]).collect();
        own.dedup();
        own
    };
    let unit_sets: Vec<Vec<u32>> = sets.iter().map(|set| units_of(set)).collect();
    for Subsumption { parent, child, .. } in links {
        let (general, specific) =
            (hierarchy.nodes[parent].terms[0], hierarchy.nodes[child].terms[0]);
        hierarchy.nodes[child].parents.push(Link {
            parent: NodeId::at(parent),
            kind: LinkKind::Subsumption,
            shared: unit_sets[child]
                .iter()
                .filter(|unit| unit_sets[parent].binary_search(unit).is_ok())
                .count() as u32,
            of: unit_sets[child].len() as u32,
            evidence: if is_standard {
                evidence::between(corpus, tables.lexicon().ok(), general, specific)
            } else {
                Vec::new()
            },
        });
    }
    if is_standard {
        keep_best_parents(&mut hierarchy);
        drop_idle_terms(&mut hierarchy, corpus);
    }
    hierarchy.notice = notice(&hierarchy, units);
    hierarchy.set_remainder(&units.scope);
    hierarchy
}

fn documents_by_term(corpus: &Corpus, scope: &[DocId], terms: &[TermId]) -> Lists<DocId> {
    let mut in_scope = vec![false; corpus.documents().len()];
    scope.iter().for_each(|document| in_scope[document.index()] = true);
    let mut lists = Lists::default();
    for &term in terms {
        lists.push(
            corpus
                .documents_with(term)
                .iter()
                .copied()
                .filter(|document| in_scope[document.index()]),
        );
    }
    lists
}

/// Groups the positions of terms that are in just the same places. The longest names the group.
fn merge_equals(
    corpus: &Corpus,
    terms: &[TermId],
    parts_with: &Lists<u32>,
    documents: &Lists<DocId>,
) -> Vec<Vec<usize>> {
    let mut concept_with = FxHashMap::default();
    let mut concepts: Vec<Vec<usize>> = Vec::new();
    for position in 0..terms.len() {
        let concept = *concept_with
            .entry((parts_with.get(position), documents.get(position)))
            .or_insert(concepts.len());
        concepts.resize(concept_with.len(), Vec::new());
        concepts[concept].push(position);
    }
    for members in &mut concepts {
        let best = corpus.term(terms[members[0]]);
        members.sort_by_key(|&member| {
            let term = corpus.term(terms[member]);
            let extends_best = term.lemmas.windows(best.length()).any(|it| it == best.lemmas);
            Reverse((term.is_required, if extends_best { term.length() } else { 0 }))
        });
    }
    concepts
}

/// Ranks each concept's links by their evidence, then by how sure and how near the parent is.
fn keep_best_parents(hierarchy: &mut Hierarchy) {
    let sizes: Vec<usize> = hierarchy.nodes.iter().map(|node| node.documents.len()).collect();
    let support = |evidence: &Evidence| if *evidence == Evidence::Modifier { 1 } else { 2 };
    for node in &mut hierarchy.nodes {
        node.parents.sort_by_key(|link| {
            (
                Reverse(link.evidence.iter().map(support).sum::<u32>()),
                Reverse(link.shared),
                sizes[link.parent.index()],
            )
        });
        node.parents.truncate(MOST_PARENTS);
    }
}

/// Drops a term with no link unless it is among the best or reaches documents that no other does.
fn drop_idle_terms(hierarchy: &mut Hierarchy, corpus: &Corpus) {
    let best = (hierarchy.nodes.len() / 5).max(12);
    let mut is_kept: Vec<bool> = (hierarchy.nodes.iter().enumerate())
        .map(|(rank, node)| {
            rank < best || !node.parents.is_empty() || corpus.term(node.terms[0]).is_required
        })
        .collect();
    hierarchy
        .nodes
        .iter()
        .flat_map(|node| &node.parents)
        .for_each(|link| is_kept[link.parent.index()] = true);
    let mut is_reached = vec![false; corpus.documents().len()];
    for kept_already in [true, false] {
        for (node, is_kept) in hierarchy
            .nodes
            .iter()
            .zip(&mut is_kept)
            .filter(|(_, is_kept)| **is_kept == kept_already)
        {
            *is_kept |= node.documents.iter().any(|document| !is_reached[document.index()]);
            node.documents.iter().for_each(|document| is_reached[document.index()] = true);
        }
    }
    hierarchy.retain(|id, _| is_kept[id.index()]);
}

fn notice(hierarchy: &Hierarchy, units: &Units) -> Option<String> {
    let notice = if units.count() == 1 && units.scope.len() > 1 {
        "These documents are all copies of one short text, so there is nothing to relate. Add documents that differ."
    } else if hierarchy.nodes.is_empty() {
        "There is too little here to relate: no word or phrase recurs often enough to be a concept. Add more text."
    } else if hierarchy.nodes.iter().all(|node| node.parents.is_empty()) {
        "No concept here nearly always comes with a more general one, so the list is flat. Add more text, or lower the link strictness."
    } else if units.counting == Counting::Passages {
        "There are few documents, so concepts are related by the passages that they share."
    } else {
        return None;
    };
    Some(notice.into())
}
