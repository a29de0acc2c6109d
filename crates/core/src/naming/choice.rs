//! Handing out names from the top down, so that none repeats an ancestor or reads like a sibling.

use std::cmp::Reverse;

use super::likeness::Likeness;
use super::score::Proposal;
use super::{Namer, best};
use crate::{Node, NodeKind, TermId, parallel};

const KEYWORDS: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Name {
    /// A theme with its key, label, keywords and terms. No other group's has that key.
    pub node: Node,
    /// The terms that the label is made of. A heading that the text does not use has none.
    pub terms: Vec<TermId>,
    /// The log-odds that the label is apt.
    pub odds: f32,
}

/// Groups, of which any two are nested or apart, and the names that some have been given.
pub(crate) struct Naming<'a> {
    namer: &'a Namer<'a>,
    /// Each group's cells, ascending.
    groups: Vec<Vec<usize>>,
    sizes: Vec<f32>,
    /// By group, likeliest first.
    proposals: Vec<Vec<Proposal>>,
    given: Vec<(usize, Vec<Proposal>)>,
}

impl<'a> Naming<'a> {
    /// Each group is a list of cells.
    pub fn new(namer: &'a Namer, mut groups: Vec<Vec<usize>>) -> Self {
        groups.iter_mut().for_each(|cells| cells.sort_unstable());
        let mut proposals = parallel::map(groups.len(), |group| namer.propose(&groups[group]));
        // A name belongs to the group whose extent it has: "football" is no name for all sport.
        let mut nearest = vec![0.0f32; namer.candidates.len()];
        for one in proposals.iter().flatten() {
            nearest[one.candidate] = nearest[one.candidate].max(one.extent);
        }
        let own_weight = 3.0;
        for own in &mut proposals {
            for one in own.iter_mut() {
                one.odds +=
                    own_weight * libm::logf((one.extent + 0.01) / (nearest[one.candidate] + 0.01));
            }
            own.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        }
        let sizes = groups.iter().map(|cells| cells.iter().map(|&cell| namer.sizes[cell]).sum());
        Self { namer, sizes: sizes.collect(), groups, proposals, given: Vec::new() }
    }

    /// The log-odds of the best single phrase that a group could still be given.
    pub fn merit(&self, group: usize) -> f32 {
        self.best_single(group, group, &[], &[]).map_or(f32::MIN, |best| best.odds)
    }

    /// Names the groups of one menu, whose ancestors have been named. A group gets no name if
    /// nothing is left for it.
    pub fn name_menu(&mut self, menu: &[usize]) -> Vec<Option<Name>> {
        let mut order: Vec<usize> = (0..menu.len()).collect();
        order.sort_by_cached_key(|&at| Reverse((16.0 * self.merit(menu[at])) as i32));
        let mut names = vec![None; menu.len()];
        for at in order {
            let group = menu[at];
            let Some(single) = self.best_single(group, group, menu, &[]) else { continue };
            let (odds, parts) = match self.best_pair(group, menu) {
                Some((odds, pair)) if odds > single.odds => (odds, pair.to_vec()),
                _ => (single.odds, vec![single]),
            };
            names[at] = Some(self.name(group, &parts, odds));
            self.given.push((group, parts));
        }
        names
    }

    /// Takes a group's name back, so that another may have it.
    pub fn withdraw(&mut self, group: usize) {
        self.given.retain(|(named, _)| *named != group);
    }

    /// The best proposal of `source` as a name for `group`, beside the names `with`.
    fn best_single(
        &self,
        source: usize,
        group: usize,
        menu: &[usize],
        with: &[Proposal],
    ) -> Option<Proposal> {
        let mut best: Option<Proposal> = None;
        for &proposal in &self.proposals[source] {
            if best.is_some_and(|best| best.odds >= proposal.odds) {
                break;
            }
            let is_apart = |other: &Proposal| {
                self.namer.likeness(other.candidate, proposal.candidate) == Likeness::Different
            };
            let Some(cost) = self.cost(proposal.candidate, group, menu, source != group) else {
                continue;
            };
            if with.iter().all(is_apart) && best.is_none_or(|best| proposal.odds - cost > best.odds)
            {
                best = Some(Proposal { odds: proposal.odds - cost, ..proposal });
            }
        }
        best
    }

    /// The names of a group's two main parts, if it has two that are most of it.
    fn best_pair(&self, group: usize, menu: &[usize]) -> Option<(f32, [Proposal; 2])> {
        let whole = self.sizes[group];
        let parts = (0..self.groups.len())
            .filter(|&part| self.holds(group, part) && self.sizes[part] <= 0.8 * whole);
        let parts = best(parts.map(|part| (self.sizes[part], part)), 8);
        let mut found: Option<(f32, [Proposal; 2])> = None;
        for (at, &(larger, a)) in parts.iter().enumerate() {
            for &(smaller, b) in &parts[at + 1..] {
                let share = (larger + smaller) / whole;
                if self.holds(a, b) || share < 0.6 || smaller < 0.15 * whole {
                    continue;
                }
                let Some(first) = self.best_single(a, group, menu, &[]) else { continue };
                let Some(second) = self.best_single(b, group, menu, &[first]) else { continue };
                let odds = first.odds.min(second.odds).min(2.0) - 2.0 - 8.0 * (1.0 - share);
                if found.is_none_or(|found| odds > found.0) {
                    found = Some((odds, [first, second]));
                }
            }
        }
        found
    }

    /// What a candidate loses by the names already given; none if they rule it out.
    fn cost(&self, candidate: usize, group: usize, menu: &[usize], in_pair: bool) -> Option<f32> {
        let mut cost = 0.0f32;
        for (other, parts) in &self.given {
            let (is_sibling, is_ancestor) = (menu.contains(other), self.holds(*other, group));
            for part in parts {
                if !is_sibling && !is_ancestor {
                    if self.namer.is_same(part.candidate, candidate) && (parts.len() > 1) == in_pair
                    {
                        return None;
                    }
                    continue;
                }
                cost = cost.max(match self.namer.likeness(part.candidate, candidate) {
                    Likeness::Different => 0.0,
                    // "Film" may stand under "Film & music", and "hair dryer" under "hair".
                    Likeness::Same if is_ancestor && parts.len() > 1 && !in_pair => 0.0,
                    Likeness::Nested
                        if is_ancestor && self.namer.is_within(part.candidate, candidate) =>
                    {
                        0.0
                    }
                    Likeness::Nested => 3.0,
                    Likeness::Synonym if is_ancestor => 3.0,
                    Likeness::Synonym | Likeness::Same => return None,
                });
            }
        }
        Some(cost)
    }

    fn holds(&self, whole: usize, part: usize) -> bool {
        let (whole, part) = (&self.groups[whole], &self.groups[part]);
        whole.len() >= part.len()
            && part.first().is_some_and(|cell| whole.binary_search(cell).is_ok())
    }

    fn name(&self, group: usize, parts: &[Proposal], odds: f32) -> Name {
        let namer = self.namer;
        let used = self.proposals[group].iter().filter(|one| one.telling > 0.0);
        let weigh = |one: &Proposal| {
            one.telling * if namer.lemmas(one.candidate).len() > 1 { 2.0 } else { 1.0 }
        };
        let mut keywords: Vec<usize> = Vec::new();
        for (_, candidate) in best(used.map(|one| (weigh(one), one.candidate)), 4 * KEYWORDS) {
            let is_new = parts.iter().all(|part| {
                namer.likeness(part.candidate, candidate) < Likeness::Synonym
                    && !namer.is_within(candidate, part.candidate)
            }) && keywords
                .iter()
                .all(|&other| namer.likeness(other, candidate) == Likeness::Different);
            if is_new && keywords.len() < KEYWORDS {
                keywords.push(candidate);
            }
        }
        let terms: Vec<TermId> =
            parts.iter().filter_map(|part| namer.candidates[part.candidate].term).collect();
        let keywords = keywords.iter().filter_map(|&candidate| namer.candidates[candidate].term);
        let label = namer.label(parts);
        let node = Node {
            key: format!("theme:{}", label.to_lowercase()),
            label,
            kind: NodeKind::Theme,
            keywords: keywords.clone().map(|term| namer.corpus.term(term).label.clone()).collect(),
            terms: terms.iter().copied().chain(keywords).collect(),
            ..Node::default()
        };
        Name { node, terms, odds }
    }
}
