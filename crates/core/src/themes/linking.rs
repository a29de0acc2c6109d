//! Themes to a hierarchy, in the paper's three ways (section 3.2).

use std::ops::Range;

use super::{Themes, em, keywords};
use crate::base::lists::Lists;
use crate::clustering::Rows;
use crate::graph::reduce;
use crate::graph::subsumption::{self, Overlap, Rule, Subsumption};
use crate::{Corpus, Counting, DocId, Hierarchy, Link, LinkKind, Linking, NodeId, Settings};

/// EM attaches a document to each theme with at least this P(C|d), and to its likeliest.
const LIKELY: f32 = 0.25;

impl Themes {
    /// The themes with their documents, linked as `settings` say, and a remainder.
    pub fn hierarchy(&self, corpus: &Corpus, settings: &Settings) -> Hierarchy {
        let counting = self.counting;
        let units: Vec<Range<usize>> = self.parts.units(counting).collect();
        let attached = match settings.linking {
            Linking::Words | Linking::Counts => {
                units.iter().map(|parts| self.scales.of_parts(parts.clone())).collect()
            }
            Linking::Em => self.attach_by_em(corpus, &units),
        };
        let members: Lists<u32> = Lists::grouped(self.scales.len(), |members| {
            for (unit, themes) in attached.iter().enumerate() {
                themes.iter().for_each(|&theme| members.add(theme, unit as u32));
            }
        });
        let sets: Vec<&[u32]> = members.iter().collect();
        let universe = units.len() as u32;

        let (kind, links, sizes) = if settings.linking == Linking::Words {
            let words = self.frequent_terms(corpus);
            let units_with = self.units_by_term(corpus, &units);
            let mut links = keywords::links(&words, &units_with, universe, settings.strictness);
            links.retain(|link| are_associated(sets[link.parent], sets[link.child], universe));
            (LinkKind::Keywords, links, words.iter().map(Vec::len).collect::<Vec<_>>())
        } else {
            let rule = Rule { percent: settings.strictness, significant: true };
            let links = subsumption::links(&sets, universe, rule);
            (LinkKind::Subsumption, links, sets.iter().map(|set| set.len()).collect())
        };

        let nodes = self.scales.themes.iter().map(|theme| theme.name.node.clone()).collect();
        let mut hierarchy = Hierarchy { nodes, counting, notice: None };
        for Subsumption { parent, child, shared } in
            reduce(sets.len(), links, |l| (l.parent, l.child))
        {
            let (parent, of) = (NodeId::at(parent), sizes[child] as u32);
            hierarchy.nodes[child].parents.push(Link {
                parent,
                kind,
                shared,
                of,
                evidence: Vec::new(),
            });
        }
        let unit_documents = |set: &[u32]| -> Vec<DocId> {
            set.iter().map(|&unit| self.parts.documents[units[unit as usize].start]).collect()
        };
        for (node, set) in hierarchy.nodes.iter_mut().zip(sets) {
            node.documents = self.with_copies(corpus, &unit_documents(set));
        }
        hierarchy.retain(|_, node| !node.documents.is_empty());
        hierarchy.notice = notice(&hierarchy).map(Into::into);
        hierarchy.set_remainder(&self.scope);
        hierarchy
    }

    /// Each unit's themes by P(C|d), which for a general theme is the sum over its cells.
    fn attach_by_em(&self, corpus: &Corpus, units: &[Range<usize>]) -> Vec<Vec<usize>> {
        let cells = self.scales.finest.len();
        if cells == 0 {
            return vec![Vec::new(); units.len()];
        }
        let mut rows = Rows::new(corpus.word_count());
        let mut start = Vec::new();
        for parts in units {
            rows.push(self.parts.words(corpus, parts.clone()));
            let cells = parts.clone().filter_map(|part| self.scales.cell_of[part]);
            let share = 1.0 / parts.len() as f32;
            start.push(cells.map(|cell| (cell as usize, share)).collect::<Vec<_>>());
        }
        let mut attached = em::attach(&rows, &start, cells, |shares| {
            let mut likelihood = vec![0.0; self.scales.len()];
            for (cell, share) in shares.iter().enumerate() {
                self.scales.of_cell(cell).for_each(|theme| likelihood[theme] += share);
            }
            let likeliest = (0..cells).max_by(|&a, &b| shares[a].total_cmp(&shares[b]));
            self.scales.of_cell(likeliest.unwrap_or(0)).for_each(|theme| likelihood[theme] = 1.0);
            (0..likelihood.len()).filter(|&theme| likelihood[theme] >= LIKELY).collect::<Vec<_>>()
        });
        // With no word in common with any theme, the likeliest is no better than the others.
        attached
            .iter_mut()
            .zip(&start)
            .filter(|(_, start)| start.is_empty())
            .for_each(|(themes, _)| themes.clear());
        attached
    }

    fn units_by_term(&self, corpus: &Corpus, units: &[Range<usize>]) -> Lists<u32> {
        Lists::grouped(corpus.term_count(), |lists| {
            let mut last = vec![usize::MAX; corpus.term_count()];
            for (unit, parts) in units.iter().enumerate() {
                for term in self.parts.terms(corpus, parts.clone()) {
                    if std::mem::replace(&mut last[term.index()], unit) != unit {
                        lists.add(term.index(), unit as u32);
                    }
                }
            }
        })
    }

    fn with_copies(&self, corpus: &Corpus, documents: &[DocId]) -> Vec<DocId> {
        let mut is_held = vec![false; corpus.documents().len()];
        documents.iter().for_each(|&document| is_held[corpus.original(document).index()] = true);
        self.scope
            .iter()
            .copied()
            .filter(|&document| is_held[corpus.original(document).index()])
            .collect()
    }
}

/// Words alone would put cricket under rugby, since "England" subsumes the players of both. The
/// parent must also be the larger, and share more documents with the child than chance gives.
fn are_associated(parent: &[u32], child: &[u32], universe: u32) -> bool {
    let shared = child.iter().filter(|unit| parent.binary_search(unit).is_ok()).count() as u32;
    let overlap =
        Overlap { shared, child: child.len() as u32, parent: parent.len() as u32, universe };
    overlap.parent > overlap.child && overlap.is_significant(1)
}

fn notice(hierarchy: &Hierarchy) -> Option<&'static str> {
    if hierarchy.nodes.len() < 2 {
        Some("There is too little here to tell themes apart. Add more text, or try Terms.")
    } else if hierarchy.nodes.iter().all(|node| node.parents.is_empty()) {
        Some(
            "No theme here lies inside a more general one by more than chance, so the list is flat. Add more text, or try Terms.",
        )
    } else if hierarchy.counting == Counting::Passages {
        Some("There are few documents, so themes are related by the passages that they share.")
    } else {
        None
    }
}
