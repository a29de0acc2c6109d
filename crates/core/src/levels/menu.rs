//! One menu: names for a group of texts, and the texts under each.

use super::Ground;
use super::scale::Scale;
use super::search::{Groups, Search};
use super::sorter::{Placing, Sorter};
use crate::base::ranking::best;
use crate::naming::{Pool, Verdicts, exp};
use crate::vectors::{Dense, add_scaled, normalise};

/// By how much a name's cosine must be greater to draw a reader e times as often: with the encoder's
/// vectors, and with those from words, whose cosines spread further.
const DISCERNMENT: [f32; 2] = [0.06, 0.15];
/// A text is sorted by its neighbourhood and by itself, in this proportion.
const OWN_WEIGHT: f32 = 0.8;
/// Times that texts are sorted, and their themes' directions found again.
const ROUNDS: usize = 3;

pub(super) struct Menu {
    pub sorter: Sorter,
    /// By item: the places of its texts, ascending.
    pub members: Vec<Vec<u32>>,
    /// The places of the texts that are about a second item too, with that item.
    pub seconds: Vec<(u32, usize)>,
}

impl Menu {
    /// The menu of the texts at `places` (ascending), which stands under the names `above` and those
    /// beside them. None if the texts do not fall into two items.
    pub fn find(
        ground: &Ground,
        places: &[u32],
        scale: &Scale,
        above: &[u32],
        beside: &[u32],
    ) -> Option<Self> {
        let Ground { vectors, names, .. } = ground;
        let near = ground.neighbourhoods.within(places);
        let points =
            Dense::of(vectors.width(), places.iter().map(|&it| &vectors.sample[it as usize]));
        let smoothed = near.means(&points, places.len());
        let count = scale.neighbourhoods;
        let means = match scale.is_wide {
            true => near.means(&smoothed, count),
            false => Dense::of(points.width(), smoothed.iter().take(count)),
        };
        let centre: Vec<f32> = points.mean().iter().map(|it| it * scale.centring).collect();

        let voters = means.iter().take(scale.voters).map(|mean| &mean[vectors.named()..]);
        let pool = Pool::gather(names, names.telling(places, scale.phrases), voters);
        let shares = |count| near.shares(&pool.used(places), pool.names.len(), count);
        let usage =
            if scale.is_wide { near.means(&shares(places.len()), count) } else { shares(count) };
        let verdicts = pool.judge(vectors, &means, &usage, &centre);
        let is_new = |name: u32| {
            !beside.contains(&name)
                && !above.iter().any(|&it| names.are_alike(it, name) || names.covers(name, it))
        };
        let searched = shortlist(&verdicts, scale, |at| is_new(pool.names[at]));
        let name_at = |at: usize| pool.names[searched[at]];

        let discernment = DISCERNMENT[usize::from(!vectors.has_meaning())];
        let (worth, pull) = worth_and_pull(&verdicts, &searched, scale.contrast, discernment);
        let directions =
            Dense::filled(means.len(), means.width(), |at, it| centred(it, &means[at], &centre));
        let clash = |a: usize, b: usize| {
            let (a, b) = (name_at(a), name_at(b));
            names.are_alike(a, b) || names.covers(a, b) || names.covers(b, a)
        };
        let groups = Groups::new(&directions, searched.len());
        let mut search =
            Search { aims: &scale.aims, worth: &worth, pull: &pull, clash: &clash, groups };
        let chosen = search.run();

        // The last direction is that of the texts that stay under no item.
        let mut sums = Dense::zeros(chosen.len() + 1, means.width());
        for (at, direction) in directions.iter().enumerate() {
            let (name, value) = search.choice(at, &chosen);
            let item = chosen.iter().position(|&it| Some(it) == name).unwrap_or(chosen.len());
            add_scaled(&mut sums[item], value, direction);
        }
        let blended = Dense::filled(places.len(), points.width(), |at, blend| {
            let mut own = vec![0.0; blend.len()];
            centred(&mut own, &points[at], &centre);
            centred(blend, &smoothed[at], &centre);
            add_scaled(blend, OWN_WEIGHT, &own);
            normalise(blend);
        });
        let sorter =
            Sorter::new(chosen.into_iter().map(name_at).collect(), centre, scale.sorting, sums);
        Self::settle(ground, sorter, places, &blended, scale.least)
    }

    /// Sorts the texts until the items' directions are their own, and drops items with too few.
    fn settle(
        ground: &Ground,
        mut sorter: Sorter,
        places: &[u32],
        points: &Dense,
        least: usize,
    ) -> Option<Self> {
        let used = |at: usize| ground.names.used.get(places[at] as usize);
        for round in 1.. {
            if sorter.names.len() < 2 {
                break;
            }
            let placings = sorter.sort(ground, points, used);
            let mut members = vec![Vec::new(); sorter.names.len() + 1];
            let mut sums = Dense::zeros(members.len(), points.width());
            for ((&place, point), placing) in places.iter().zip(points.iter()).zip(&placings) {
                let item = placing.main.unwrap_or(sorter.names.len());
                members[item].push(place);
                add_scaled(&mut sums[item], 1.0, point);
            }
            members.pop();
            let smallest = (0..members.len()).min_by_key(|&item| members[item].len());
            let dropped = smallest.filter(|&item| members[item].len() < least);
            if round >= ROUNDS && dropped.is_none() {
                let second = |(&place, it): (&u32, &Placing)| Some((place, it.second?));
                let seconds = places.iter().zip(&placings).filter_map(second).collect();
                return Some(Self { sorter, members, seconds });
            }
            sorter.turn_to(sums, dropped);
        }
        None
    }
}

/// Sets `direction` to that of a vector as seen from `centre`. Zero stays zero.
pub(super) fn centred(direction: &mut [f32], vector: &[f32], centre: &[f32]) {
    direction.copy_from_slice(vector);
    if vector.iter().any(|&coordinate| coordinate != 0.0) {
        add_scaled(direction, -1.0, centre);
        normalise(direction);
    }
}

/// The positions of the names that are truest of a part of the group.
fn shortlist(verdicts: &Verdicts, scale: &Scale, is_allowed: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut totals = vec![0.0f32; verdicts.truth.width()];
    for (truth, contrast) in verdicts.truth.iter().zip(verdicts.contrast.iter()) {
        for ((total, truth), contrast) in totals.iter_mut().zip(truth).zip(contrast) {
            let worth = truth * (1.0 + scale.contrast * contrast).max(0.0);
            *total += worth * worth;
        }
    }
    let extents = verdicts.truth.mean();
    let allowed = totals
        .into_iter()
        .zip(0..)
        .filter(|&(_, at)| extents[at] < scale.most_true && is_allowed(at));
    best(allowed, scale.searched).into_iter().map(|(_, at)| at).collect()
}

fn worth_and_pull(
    verdicts: &Verdicts,
    searched: &[usize],
    weight: f32,
    discernment: f32,
) -> (Dense, Dense) {
    let [mut worth, mut pull, contrast] =
        [&verdicts.truth, &verdicts.closeness, &verdicts.contrast].map(|it| it.columns(searched));
    for (worth, contrast) in worth.flat_mut().iter_mut().zip(contrast.flat()) {
        *worth *= (1.0 + weight * contrast).max(1e-3);
    }
    pull.flat_mut()
        .iter_mut()
        .for_each(|closeness| *closeness = exp(*closeness / discernment).max(1e-6));
    (worth, pull)
}
