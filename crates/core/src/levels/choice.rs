//! Which names make a group's menu.

use super::group::{Group, centred};
use super::scale::Scale;
use super::search::Search;
use super::sorter::Sorter;
use crate::base::ranking::best;
use crate::naming::{Pool, Verdicts, exp};
use crate::vectors::{Dense, add_scaled};

/// By how much a name's cosine must be greater to draw a reader e times as often: with the encoder's
/// vectors, and with those from words, whose cosines spread further.
const DISCERNMENT: [f32; 2] = [0.05, 0.13];
/// A reader is drawn to a name that the texts themselves use as if its cosine were this much greater.
const FAMILIARITY: f32 = 0.15;
/// A name is tried only if this share of the texts use it where it seems true.
const LEAST_USAGE: f32 = 0.06;
/// From words alone, a broad heading is known only where narrower ones are mentioned. It is true of
/// more than it seems to be, by about the inverse of this.
const ROUGH_SHARE: f32 = 0.65;

pub(super) struct Choice {
    /// The menu's names, each with the direction of the neighbourhoods that it is best for.
    pub sorter: Sorter,
    /// All that they were picked from.
    pub shortlist: Vec<u32>,
    /// The names that are true of too much of the group to tell anything apart.
    pub general: Vec<u32>,
}

impl Choice {
    pub fn new(group: &Group, is_allowed: impl Fn(u32) -> bool) -> Self {
        let (scale, names, vectors) = (group.scale, &group.ground.names, &group.ground.vectors);
        let means = group.means();
        let voters = means.iter().take(scale.voters).map(|mean| &mean[vectors.named()..]);
        let pool = Pool::gather(names, names.telling(group.places, scale.phrases), voters);
        let usage = group.usage(&pool);
        let verdicts = pool.judge(vectors, &means, &usage, &group.centre);
        let usage_where_true = usage_where_true(&verdicts.truth, &usage);
        let general = too_general(group, &pool, &verdicts.truth);
        let columns = shortlist(&verdicts, scale, |at| {
            let needs_no_users = names.least_usage(pool.names[at]) == 0.0;
            !general.contains(&pool.names[at])
                && is_allowed(pool.names[at])
                && (needs_no_users || usage_where_true[at] >= LEAST_USAGE)
        });
        let shortlist: Vec<u32> = columns.iter().map(|&at| pool.names[at]).collect();

        let (verdicts, usage) = (verdicts.columns(&columns), usage.columns(&columns));
        let directions = Dense::filled(means.len(), means.width(), |at, direction| {
            centred(direction, &means[at], &group.centre);
        });
        let worth = verdicts.worth(scale.contrast);
        let pull = pull(group, &shortlist, &verdicts.closeness, &usage);
        let clash = |a: usize, b: usize| names.clash(shortlist[a], shortlist[b]);
        let mut search = Search::new(&scale.aims, [&worth, &pull, &directions], &clash);
        let chosen = search.run();

        // The last direction is that of the texts that stay under no item.
        let mut sums = Dense::zeros(chosen.len() + 1, means.width());
        for (direction, (name, value)) in directions.iter().zip(search.choices(&chosen)) {
            let item = chosen.iter().position(|&it| Some(it) == name).unwrap_or(chosen.len());
            add_scaled(&mut sums[item], value, direction);
        }
        let chosen = chosen.into_iter().map(|at| shortlist[at]).collect();
        let sorter = Sorter::new(chosen, group.centre.clone(), scale.sorting, sums);
        Self { sorter, shortlist, general }
    }
}

fn too_general(group: &Group, pool: &Pool, truth: &Dense) -> Vec<u32> {
    let is_general = |&(&name, extent): &(&u32, f32)| {
        let is_rough = group.ground.names.is_broad(name) && !group.ground.vectors.has_meaning();
        extent >= group.scale.most_true * if is_rough { ROUGH_SHARE } else { 1.0 }
    };
    let mut general: Vec<u32> =
        pool.names.iter().zip(truth.mean()).filter(is_general).map(|(&name, _)| name).collect();
    if group.scale.bars_synonyms {
        let is_alike =
            |name: &u32| general.iter().any(|&it| group.ground.names.are_alike(it, *name));
        general = pool.names.iter().copied().filter(is_alike).collect();
    }
    general
}

/// For each name, the share of the texts that use it in the neighbourhoods that it seems true of.
fn usage_where_true(truth: &Dense, usage: &Dense) -> Vec<f32> {
    let mut sums = vec![(0.0, f32::MIN_POSITIVE); truth.width()];
    for (truth, usage) in truth.iter().zip(usage.iter()) {
        for (((used, all), truth), usage) in sums.iter_mut().zip(truth).zip(usage) {
            (*used, *all) = (*used + truth * truth * usage, *all + truth * truth);
        }
    }
    sums.into_iter().map(|(used, all)| used / all).collect()
}

/// The positions of the names that are truest of a part of the group, among those that are open.
fn shortlist(verdicts: &Verdicts, scale: &Scale, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut totals = vec![0.0f32; verdicts.truth.width()];
    for worth in verdicts.worth(scale.contrast).iter() {
        totals.iter_mut().zip(worth).for_each(|(total, worth)| *total += worth * worth);
    }
    let open = totals.into_iter().zip(0..).filter(|&(_, at)| is_open(at));
    best(open, scale.searched).into_iter().map(|(_, at)| at).collect()
}

/// How strongly each name draws a reader who wants each neighbourhood.
fn pull(group: &Group, shortlist: &[u32], closeness: &Dense, usage: &Dense) -> Dense {
    let discernment = DISCERNMENT[usize::from(!group.ground.vectors.has_meaning())];
    // A broad heading counts as used where only a narrower one is.
    let familiarity =
        |&name: &u32| if group.ground.names.is_broad(name) { 0.0 } else { FAMILIARITY };
    let familiarities: Vec<f32> = shortlist.iter().map(familiarity).collect();
    Dense::filled(closeness.len(), shortlist.len(), |at, pulls| {
        let draws = closeness[at].iter().zip(&usage[at]).zip(&familiarities);
        for (pull, ((closeness, usage), familiarity)) in pulls.iter_mut().zip(draws) {
            *pull = exp((closeness + familiarity * usage) / discernment).max(1e-6);
        }
    })
}
