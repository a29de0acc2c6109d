//! The log-odds that a candidate is an apt name for a group. docs/overview.md says where the
//! weights come from.

use libm::{expf, logf};

use super::Namer;
use super::candidates::Presence;
use crate::base::ranking::best;
use crate::text::Category;

/// This many candidates are judged in full, by each way of earning a group.
const SHORTLIST: usize = 32;

#[derive(Clone, Copy, Debug)]
pub(super) struct Proposal {
    pub candidate: usize,
    pub odds: f32,
    /// How many of the group's texts use it.
    pub uses: f32,
    /// From 0 to 1: how nearly the places where it is present are just the group.
    pub extent: f32,
    /// How well its use marks the group's texts, which is what a keyword needs.
    pub telling: f32,
    /// Whether the group's words bear out the table's sense of it.
    pub is_covering: bool,
}

/// A candidate's presence in a group, as shares.
struct Evidence {
    /// Of the group's texts: those that use it, counting less where the use is uneven.
    spread: f32,
    /// Of the group's texts: those with it in the title.
    titled: f32,
    /// Of the texts that use it: those in the group.
    precision: f32,
    cover: f32,
    cover_precision: f32,
    /// Of its uses: those that may be inside one longer term.
    inside_phrase: f32,
    /// Of all texts: the group's.
    share: f32,
    size: f32,
}

impl Evidence {
    /// How much likelier the group's texts are to use it than others, as a bounded logarithm.
    fn lift(&self) -> f32 {
        logf((self.precision + 0.01) / (self.share + 0.01)).clamp(-1.0, 1.5)
    }
}

impl Namer<'_> {
    /// The likeliest names for these cells.
    pub(super) fn propose(&self, cells: &[usize]) -> Vec<Proposal> {
        let mut sums = vec![Presence::default(); self.candidates.len()];
        for &(candidate, presence) in cells.iter().flat_map(|&cell| &self.present[cell]) {
            sums[candidate as usize] += presence;
        }
        let size: f32 = cells.iter().map(|&cell| self.sizes[cell]).sum();
        let share = size / self.sizes.iter().sum::<f32>();
        let shortlist = self.shortlist(&sums, size);
        let phrases: Vec<usize> =
            shortlist.iter().copied().filter(|&at| self.lemmas(at).len() > 1).collect();
        let judge = |&candidate: &usize| {
            let (own, total) = (&sums[candidate], &self.totals[candidate]);
            let longer = phrases.iter().filter(|&&phrase| self.is_within(candidate, phrase));
            let evidence = Evidence {
                spread: square(own.root_use / size),
                titled: own.titles / size,
                precision: (own.uses + 0.5 * share) / (total.uses + 2.0),
                cover: square(own.root_cover / size),
                cover_precision: own.cubed_cover / (total.cubed_cover + 1e-9),
                inside_phrase: longer
                    .map(|&phrase| sums[phrase].uses / own.uses.max(1.0))
                    .fold(0.0, f32::max)
                    .min(1.0),
                share,
                size,
            };
            let by_use = evidence.spread * size / (total.uses + 1.0);
            let by_cover =
                size * evidence.cover * square(evidence.cover) / (total.cubed_cover + 1e-9);
            let odds =
                [self.odds_by_use(candidate, &evidence), self.odds_by_cover(candidate, &evidence)];
            Proposal {
                candidate,
                odds: logf(odds.into_iter().flatten().map(expf).sum()),
                uses: own.uses,
                extent: if self.fitness(candidate).is_some() {
                    (by_use + by_cover) / 2.0
                } else {
                    by_use
                },
                telling: telling(own, total),
                is_covering: evidence.cover > 0.15,
            }
        };
        shortlist.iter().map(judge).collect()
    }

    /// The candidates that are most used, and those that cover most.
    fn shortlist(&self, sums: &[Presence], size: f32) -> Vec<usize> {
        let used =
            (0..sums.len()).filter(|&at| sums[at].uses >= 2.0 && sums[at].root_use > 0.1 * size);
        let by_use = used.map(|at| (telling(&sums[at], &self.totals[at]), at));
        let covering = (0..sums.len()).filter(|&at| sums[at].root_cover > 0.3 * size);
        let by_cover =
            covering.map(|at| (sums[at].root_cover * (10.0 + self.fitness(at).unwrap_or(0.0)), at));
        let lists = [best(by_use, SHORTLIST), best(by_cover, SHORTLIST)];
        let mut shortlist: Vec<usize> = lists.iter().flatten().map(|&(_, at)| at).collect();
        shortlist.sort_unstable();
        shortlist.dedup();
        shortlist
    }

    /// As a term that the group's texts use and others do not.
    fn odds_by_use(&self, candidate: usize, it: &Evidence) -> Option<f32> {
        let term = self.corpus.term(self.candidates[candidate].term?);
        let head = &self.corpus.text.vocabulary.lemmas[term.lemmas.last()?.index()];
        let has_table = self.headings.is_some();
        let form = match term.length() {
            1 if has_table => -0.2 * f32::from(term.general_frequency.saturating_sub(14)),
            1 => 0.0,
            length => (if term.is_name { -2.0 } else { 2.5 }) - 0.8 * (length - 2) as f32,
        };
        let flag = |is: bool| f32::from(u8::from(is));
        Some(weigh([
            (0.9, 1.0),
            (4.9, logf(it.spread + 0.02)),
            (2.7, logf(it.precision + 0.02)),
            (3.4, it.lift()),
            (3.3, it.titled.sqrt()),
            (6.0, it.cover),
            (-1.4, it.inside_phrase),
            (1.0, form),
            (-1.4, flag(term.is_name)),
            (-2.0, flag(head.category == Category::Person)),
            (1.9, flag(!has_table)),
        ]))
    }

    /// As a general heading that covers the group's words. The broader the group, the likelier.
    fn odds_by_cover(&self, candidate: usize, it: &Evidence) -> Option<f32> {
        let fitness = self.fitness(candidate)? - 6.0;
        let breadth = logf((it.size / 150.0).max(it.share / 0.1).min(4.0));
        Some(weigh([
            (-0.9, 1.0),
            (1.3, fitness),
            (1.1, breadth),
            (0.6, fitness * breadth.max(0.0)),
            (6.1, logf((it.cover + 0.03) / 0.3)),
            (1.9, logf((it.cover_precision + 0.02) / 0.5)),
            (4.3, it.titled.sqrt()),
            (1.0, it.lift() - 0.5),
            (0.4, logf((it.spread + 0.003) / 0.05)),
        ]))
    }

    pub(super) fn fitness(&self, candidate: usize) -> Option<f32> {
        Some(self.headings?.fitness()[self.candidates[candidate].heading?])
    }
}

fn telling(own: &Presence, total: &Presence) -> f32 {
    own.root_use * square(own.root_use) / (total.uses + 2.0)
}

fn weigh<const N: usize>(features: [(f32, f32); N]) -> f32 {
    features.iter().map(|(weight, value)| weight * value).sum()
}

/// `powi` may round differently on another platform.
fn square(value: f32) -> f32 {
    value * value
}
