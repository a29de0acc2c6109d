//! Themes to a hierarchy, in the paper's three ways (section 3.2).

use std::ops::Range;

use super::{Themes, em, keywords};
use crate::base::lists::Lists;
use crate::graph::reduce;
use crate::graph::subsumption::{self, Overlap, Rule, Subsumption};
use crate::vectors::{Rows, greatest};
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

        let nodes = self.scales.themes.iter().map(|theme| theme.node.clone()).collect();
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
        // A fine theme that lies in no broader one would crowd the top menu.
        let mut is_shown = vec![false; hierarchy.nodes.len()];
        for id in hierarchy.parents_first() {
            let node = hierarchy.node(id);
            let is_linked = node.parents.iter().any(|link| is_shown[link.parent.index()]);
            is_shown[id.index()] =
                (is_linked || self.scales.is_broadest(id.index())) && !node.documents.is_empty();
        }
        hierarchy.retain(|id, _| is_shown[id.index()]);
        hierarchy.notice = notice(&hierarchy).map(Into::into);
        hierarchy.set_remainder(&self.scope);
        hierarchy
    }

    /// Each unit's themes by P(C|d), which is estimated for each scale on its own.
    fn attach_by_em(&self, corpus: &Corpus, units: &[Range<usize>]) -> Vec<Vec<usize>> {
        let mut rows = Rows::new(corpus.word_count());
        units.iter().for_each(|parts| rows.push(self.parts.words(corpus, parts.clone())));
        let mut attached = vec![Vec::new(); units.len()];
        for scale in &self.scales.scales {
            let shares = |parts: &Range<usize>| -> Vec<(usize, f32)> {
                let themes = parts.clone().flat_map(|part| self.scales.of_part(part));
                let own = themes.filter(|theme| scale.contains(theme));
                own.map(|theme| (theme - scale.start, 1.0 / parts.len() as f32)).collect()
            };
            let start: Vec<_> = units.iter().map(shares).collect();
            let likely = em::attach(&rows, &start, scale.len(), |shares| {
                let is_likely = |at: &usize| shares[*at] >= LIKELY || *at == greatest(shares);
                (0..shares.len()).filter(is_likely).map(|at| scale.start + at).collect::<Vec<_>>()
            });
            // For a unit that no theme of this scale fits, the likeliest is no better than the others.
            for ((themes, likely), start) in attached.iter_mut().zip(likely).zip(&start) {
                themes.extend(likely.into_iter().filter(|_| !start.is_empty()));
            }
        }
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
