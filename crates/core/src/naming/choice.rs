//! Handing out names from the top down, so that none repeats an ancestor or reads like a sibling.

use std::cmp::Reverse;

use super::likeness::Likeness;
use super::nest::Nest;
use super::score::Proposal;
use super::{Namer, ownership};
use crate::base::ranking::best;
use crate::{Node, NodeKind, TermId, parallel};

const KEYWORDS: usize = 6;
/// In log-odds: what it costs to read like an ancestor, to fit it as well, or to hold a
/// sibling's words...
const ALIKE_COST: f32 = 3.0;
/// ...to need two phrases, and to leave all of a group outside the two parts that they name.
const PAIR_COST: f32 = 1.7;
const LEFT_OUT_COST: f32 = 8.0;
/// However good its two phrases are, a pair gives way to one that is likely to be apt.
const BEST_PAIR: f32 = 0.3;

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
pub(super) struct Naming<'a> {
    namer: &'a Namer<'a>,
    nest: Nest,
    /// By group, likeliest first.
    proposals: Vec<Vec<Proposal>>,
    given: Vec<(usize, Vec<Proposal>)>,
}

impl<'a> Naming<'a> {
    /// Each group is a list of cells.
    pub fn new(namer: &'a Namer, groups: Vec<Vec<usize>>) -> Self {
        let mut proposals = parallel::map(groups.len(), |group| namer.propose(&groups[group]));
        let nest = Nest::new(groups, &namer.sizes);
        ownership::discount(&mut proposals, &nest, namer);
        proposals.iter_mut().for_each(|own| own.sort_by(|a, b| b.odds.total_cmp(&a.odds)));
        Self { namer, nest, proposals, given: Vec::new() }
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
        let whole = self.nest.size(group);
        let parts = (0..self.proposals.len())
            .filter(|&part| self.nest.holds(group, part) && self.nest.size(part) <= 0.8 * whole);
        let parts = best(parts.map(|part| (self.nest.size(part), part)), 8);
        let mut found: Option<(f32, [Proposal; 2])> = None;
        for (at, &(larger, a)) in parts.iter().enumerate() {
            for &(smaller, b) in &parts[at + 1..] {
                let share = (larger + smaller) / whole;
                if self.nest.holds(a, b) || share < 0.6 || smaller < 0.22 * whole {
                    continue;
                }
                let Some(first) = self.best_single(a, group, menu, &[]) else { continue };
                let Some(second) = self.best_single(b, group, menu, &[first]) else { continue };
                let odds = (first.odds.min(second.odds) - PAIR_COST).min(BEST_PAIR)
                    - LEFT_OUT_COST * (1.0 - share);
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
            let (is_sibling, is_ancestor) = (menu.contains(other), self.nest.holds(*other, group));
            for part in parts {
                if !is_sibling && !is_ancestor {
                    if self.namer.is_same(part.candidate, candidate) && (parts.len() > 1) == in_pair
                    {
                        return None;
                    }
                    continue;
                }
                if is_ancestor && self.is_common_to(*other, group, candidate) {
                    cost = cost.max(ALIKE_COST);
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
                    Likeness::Nested => ALIKE_COST,
                    Likeness::Synonym if is_ancestor => ALIKE_COST,
                    Likeness::Synonym | Likeness::Same => return None,
                });
            }
        }
        Some(cost)
    }

    /// Whether a candidate is as much the rest of an ancestor's, and so tells nothing apart.
    fn is_common_to(&self, ancestor: usize, group: usize, candidate: usize) -> bool {
        let uses = |group: usize| {
            Some(self.proposals[group].iter().find(|one| one.candidate == candidate)?.uses)
        };
        let (size, whole) = (self.nest.size(group), self.nest.size(ancestor));
        uses(group).zip(uses(ancestor)).is_some_and(|(own, all)| {
            own / size < 1.5 * (all - own + 1.0) / (whole - size + 1.0) + 0.02
        })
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
            key: [Node::THEME_PREFIX, &label.to_lowercase()].concat(),
            label,
            kind: NodeKind::Theme,
            keywords: keywords.clone().map(|term| namer.corpus.term(term).label.clone()).collect(),
            terms: terms.iter().copied().chain(keywords).collect(),
            ..Node::default()
        };
        Name { node, terms, odds }
    }
}
