//! One menu: names for a group of texts, and the texts under each.

use super::choice::Choice;
use super::group::Group;
use super::sorter::{Placing, Sorter};
use crate::base::lists::Lists;
use crate::base::ranking::best;
use crate::naming::Pool;
use crate::vectors::{Dense, add_scaled};

/// Times that texts are sorted at least, and their items' directions found again.
const ROUNDS: usize = 5;
const ROUNDS_BEFORE_RENAMING: usize = 3;

pub(super) struct Menu {
    pub sorter: Sorter,
    /// By item: the places of its texts, ascending.
    pub members: Vec<Vec<u32>>,
    /// The places of the texts that are about a second item too, with that item.
    pub seconds: Vec<(u32, usize)>,
    /// The names that tell nothing apart among its texts.
    pub general: Vec<u32>,
}

impl Menu {
    /// Picks names among those allowed, and sorts the texts until each item's direction is that of
    /// its own. None if they do not fall into two items.
    pub fn find(group: &Group, is_allowed: impl Fn(u32) -> bool) -> Option<Self> {
        let Choice { mut sorter, mut shortlist, general } = Choice::new(group, is_allowed);
        let (ground, points, mut votes) = (group.ground, group.blended(), None);
        let used = |at: usize| ground.names.used.get(group.places[at] as usize);
        for round in 1.. {
            if sorter.names.len() < 2 {
                break;
            }
            let placings = sorter.sort(ground, &points, used, votes.as_ref());
            let mut members = vec![Vec::new(); sorter.names.len()];
            for (&place, placing) in group.places.iter().zip(&placings) {
                placing.main.inspect(|&item| members[item].push(place));
            }
            let smallest = (0..members.len()).min_by_key(|&item| members[item].len());
            let mut dropped = smallest.filter(|&item| members[item].len() < group.scale.least);
            let mut sums = sums(group, &points, &placings, members.len());
            if dropped.is_none() && round >= ROUNDS_BEFORE_RENAMING {
                let before = sorter.names.clone();
                dropped = rename(group, &mut sorter.names, &members, &mut shortlist);
                if let Some(nameless) = dropped {
                    // Its texts would otherwise take over the nearest item, and make that name false.
                    let own = sums[nameless].to_vec();
                    add_scaled(&mut sums[members.len()], 1.0, &own);
                }
                if round >= ROUNDS && dropped.is_none() && sorter.names == before {
                    let second = |(&place, it): (&u32, &Placing)| Some((place, it.second?));
                    let seconds = group.places.iter().zip(&placings).filter_map(second).collect();
                    return Some(Self { sorter, members, seconds, general });
                }
            }
            votes = Some(neighbours_votes(group, &placings, members.len(), dropped));
            sorter.turn_to(sums, dropped);
        }
        None
    }
}

/// An item gathers the texts that fit nothing better, until its name is true of few: "Monads" for
/// most questions on Haskell. This renames each such item, or gives the first that has no true name.
fn rename(
    group: &Group,
    menu: &mut [u32],
    members: &[Vec<u32>],
    shortlist: &mut Vec<u32>,
) -> Option<usize> {
    let (ground, names) = (group.ground, &group.ground.names);
    let pool = Pool::of(names, [&shortlist[..], menu].concat());
    let (means, usage) = ground.describe(&pool, members);
    let verdicts = pool.judge(&ground.vectors, &means, &usage, &group.centre);
    let worth = verdicts.worth(group.scale.contrast);
    for item in 0..menu.len() {
        let is_likely =
            |at: usize| names.is_likely(pool.names[at], verdicts.truth[item][at], usage[item][at]);
        if pool.names.binary_search(&menu[item]).is_ok_and(is_likely) {
            continue;
        }
        // No name is tried twice, so this ends.
        shortlist.retain(|&name| name != menu[item]);
        let is_fit = |&(_, at): &(f32, usize)| {
            let (name, mut others) = (pool.names[at], menu.iter().filter(|&&it| it != menu[item]));
            is_likely(at)
                && shortlist.contains(&name)
                && !others.any(|&other| names.clash(name, other))
        };
        match best(worth[item].iter().copied().zip(0..).filter(is_fit), 1).first() {
            Some(&(_, at)) => menu[item] = pool.names[at],
            None => return Some(item),
        }
    }
    None
}

/// The sum of each item's texts, and last of those under none.
fn sums(group: &Group, points: &Dense, placings: &[Placing], items: usize) -> Dense {
    // From words alone, a name's fit says too little.
    let holds_to_names = group.scale.holds_to_names && group.ground.vectors.has_meaning();
    let mut sums = Dense::zeros(items + 1, points.width());
    for (point, placing) in points.iter().zip(placings) {
        let is_weighed = holds_to_names && placing.main.is_some();
        let weight = if is_weighed { placing.fit.max(0.02).powi(2) } else { 1.0 };
        add_scaled(&mut sums[placing.main.unwrap_or(items)], weight, point);
    }
    sums
}

/// For each text, the share of its neighbours' neighbours under each item that stays, and last
/// under none.
fn neighbours_votes(
    group: &Group,
    placings: &[Placing],
    items: usize,
    dropped: Option<usize>,
) -> Dense {
    let mut votes = Lists::default();
    placings.iter().for_each(|placing| votes.push([placing.main.unwrap_or(items) as u32]));
    let shares = group.near.shares(&votes, items + 1, placings.len());
    let kept: Vec<usize> = (0..=items).filter(|&item| Some(item) != dropped).collect();
    group.near.means(&shares, placings.len()).columns(&kept)
}
