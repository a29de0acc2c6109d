//! Picks a menu's names by local search.
//!
//! A menu is the better the truer each neighbourhood's best name is, the likelier a reader is to
//! open that name and no other, and the more alike the neighbourhoods under each name are. Each
//! item has a price, so the texts decide how many there are.

use std::ops::RangeInclusive;

use crate::base::ranking::best;
use crate::vectors::{Dense, add_scaled, length};

/// So many of the most promising names are tried in full at each step.
const TRIED: usize = 8;
/// A name may replace those whose neighbourhoods it is this share as true of.
const REPLACES: f32 = 0.6;
const PASSES: usize = 4;
/// A smaller gain is rounding.
const LEAST_GAIN: f32 = 1e-4;

/// What is asked of a menu. All but `length` are in units of a name that is surely true of all.
#[derive(Clone)]
pub(super) struct Aims {
    pub length: RangeInclusive<usize>,
    pub price: f32,
    /// The share of a name's worth that depends on a reader's opening it.
    pub findability: f32,
    pub cohesion: f32,
    /// The worth of leaving a neighbourhood under no name.
    pub unnamed: f32,
}

/// Names are positions in the rows of `worth` and `pull`, which has a row for each neighbourhood.
pub(super) struct Search<'a> {
    aims: &'a Aims,
    worth: &'a Dense,
    /// A reader opens each name of a menu in proportion to this.
    pull: &'a Dense,
    /// The same two with a row for each name.
    worth_by_name: Dense,
    pull_by_name: Dense,
    /// Whether two names may not stand side by side.
    clash: &'a dyn Fn(usize, usize) -> bool,
    groups: Groups<'a>,
}

/// A menu, and its worth less its price.
type Scored = (f32, Vec<usize>);

impl<'a> Search<'a> {
    pub fn new(
        aims: &'a Aims,
        [worth, pull, directions]: [&'a Dense; 3],
        clash: &'a dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let (worth_by_name, pull_by_name) = (worth.transposed(), pull.transposed());
        let groups = Groups::new(directions, worth.width());
        Self { aims, worth, pull, worth_by_name, pull_by_name, clash, groups }
    }

    pub fn run(&mut self) -> Vec<usize> {
        let mut menu = self.fill(Vec::new(), None);
        for _ in 0..PASSES {
            let before = menu.0;
            for name in menu.1.clone() {
                let rest: Vec<usize> = menu.1.iter().copied().filter(|&it| it != name).collect();
                self.consider(&mut menu, rest, Some(name));
            }
            for (name, replaced) in self.replacements(&menu.1) {
                let stays = |it: &usize| !replaced.contains(it) && !(self.clash)(*it, name);
                let start = menu.1.iter().copied().filter(stays).chain([name]).collect();
                self.consider(&mut menu, start, None);
            }
            if menu.0 <= before {
                break;
            }
        }
        menu.1
    }

    fn consider(&mut self, menu: &mut Scored, start: Vec<usize>, banned: Option<usize>) {
        let other = self.fill(start, banned);
        let fits = |menu: &Scored| self.aims.length.contains(&menu.1.len());
        if other.0 > menu.0 + LEAST_GAIN && fits(&other) >= fits(menu) {
            *menu = other;
        }
    }

    /// Adds names for as long as they are worth their price, or the menu is too short.
    fn fill(&mut self, start: Vec<usize>, banned: Option<usize>) -> Scored {
        let mut menu = (self.score(&start), start);
        while menu.1.len() < *self.aims.length.end() {
            let promising = self.promising(&menu.1, banned).into_iter();
            let longer = promising.map(|name| [&menu.1[..], &[name]].concat());
            let scored = longer.map(|longer| (self.score(&longer), longer));
            match scored.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
                Some(longer) if longer.0 > menu.0 || menu.1.len() < *self.aims.length.start() => {
                    menu = longer
                }
                _ => break,
            }
        }
        menu
    }

    /// Each neighbourhood's best name in a menu, unless it is better left unnamed, and that worth.
    #[inline(never)]
    pub fn choices(&self, menu: &[usize]) -> impl Iterator<Item = (Option<usize>, f32)> + use<> {
        const NONE: u32 = u32::MAX;
        let (&Aims { findability, unnamed, .. }, count) = (self.aims, self.worth.len());
        let mut scales = vec![0.0; count];
        menu.iter().for_each(|&name| add_scaled(&mut scales, 1.0, &self.pull_by_name[name]));
        scales.iter_mut().for_each(|scale| *scale = findability / *scale);
        let (mut names, mut values) = (vec![NONE; count], vec![unnamed; count]);
        for &name in menu {
            let own = self.worth_by_name[name].iter().zip(&self.pull_by_name[name]).zip(&scales);
            for ((chosen, best), ((worth, pull), scale)) in
                names.iter_mut().zip(&mut values).zip(own)
            {
                let value = worth * (1.0 - findability + scale * pull);
                (*chosen, *best) =
                    if value > *best { (name as u32, value) } else { (*chosen, *best) };
            }
        }
        names.into_iter().map(|name| (name != NONE).then_some(name as usize)).zip(values)
    }

    #[inline(never)]
    fn score(&mut self, menu: &[usize]) -> f32 {
        let mut total = 0.0;
        for (at, (name, value)) in self.choices(menu).enumerate() {
            self.groups.put(at, name);
            total += value;
        }
        (total + self.aims.cohesion * self.groups.cohesion()) / self.worth.len() as f32
            - self.aims.price * menu.len() as f32
    }

    /// The names that would add most to a menu, cohesion apart.
    #[inline(never)]
    fn promising(&self, menu: &[usize], banned: Option<usize>) -> Vec<usize> {
        let (findability, mut totals) = (self.aims.findability, vec![0.0f32; self.worth.width()]);
        for ((worth, pull), choice) in
            self.worth.iter().zip(self.pull.iter()).zip(self.choices(menu))
        {
            let rivals: f32 = menu.iter().map(|&name| pull[name]).sum();
            let (sure, found) = match choice {
                (Some(own), _) => {
                    ((1.0 - findability) * worth[own], findability * worth[own] * pull[own])
                }
                (None, unnamed) => (unnamed, 0.0),
            };
            for ((total, worth), pull) in totals.iter_mut().zip(worth).zip(pull) {
                let scale = 1.0 / (rivals + pull);
                let (new, old) = (
                    worth * (1.0 - findability + findability * pull * scale),
                    sure + found * scale,
                );
                *total += if new > old { new } else { old };
            }
        }
        let ranked =
            best(totals.into_iter().zip(0..), usize::MAX).into_iter().map(|(_, name)| name);
        let is_free =
            |name: &usize| Some(*name) != banned && !menu.iter().any(|&it| (self.clash)(it, *name));
        ranked.filter(is_free).take(TRIED).collect()
    }

    /// The names that could each stand for several of a menu's, with those.
    fn replacements(&self, menu: &[usize]) -> Vec<(usize, Vec<usize>)> {
        let mut sums = Dense::zeros(self.worth.width(), self.worth.width());
        for (worth, (name, _)) in self.worth.iter().zip(self.choices(menu)) {
            name.inspect(|&own| add_scaled(&mut sums[own], 1.0, worth));
        }
        let replaced = |name: usize| {
            let is_replaced = |&own: &usize| sums[own][name] > REPLACES * sums[own][own];
            menu.iter().copied().filter(is_replaced).collect::<Vec<_>>()
        };
        let worth = |name: usize| replaced(name).iter().map(|&own| sums[own][name]).sum::<f32>();
        let several =
            (0..sums.len()).filter(|name| !menu.contains(name) && replaced(*name).len() > 1);
        let likeliest = best(several.map(|name| (worth(name), name)), 2 * TRIED);
        likeliest.into_iter().map(|(_, name)| (name, replaced(name))).collect()
    }
}

/// The sum of the neighbourhoods under each name. One menu differs little from the last that was
/// tried, so only those that move are added again.
struct Groups<'a> {
    directions: &'a Dense,
    /// By neighbourhood. The last group is for those under no name.
    group_of: Vec<usize>,
    sums: Dense,
    lengths: Vec<Option<f32>>,
}

impl<'a> Groups<'a> {
    fn new(directions: &'a Dense, names: usize) -> Self {
        let mut sums = Dense::zeros(names + 1, directions.width());
        directions.iter().for_each(|direction| add_scaled(&mut sums[names], 1.0, direction));
        Self {
            directions,
            group_of: vec![names; directions.len()],
            sums,
            lengths: vec![None; names + 1],
        }
    }

    #[inline]
    fn put(&mut self, at: usize, name: Option<usize>) {
        let group = name.unwrap_or(self.sums.len() - 1);
        let before = std::mem::replace(&mut self.group_of[at], group);
        if before != group {
            for (group, sign) in [(before, -1.0), (group, 1.0)] {
                add_scaled(&mut self.sums[group], sign, &self.directions[at]);
                self.lengths[group] = None;
            }
        }
    }

    /// The sum of each neighbourhood's cosine to its group's direction.
    fn cohesion(&mut self) -> f32 {
        let known = self.lengths.iter_mut().zip(self.sums.iter());
        known.map(|(known, sum)| *known.get_or_insert_with(|| length(sum))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Neighbourhoods are on subjects 0 to 3. Names 0 to 3 are true of one each, and name 4 of
    /// subjects 0 and 1, as far as `general` says.
    fn menu(general: f32, price: f32) -> Vec<usize> {
        let worth = Dense::filled(40, 5, |at, worth| {
            worth.fill(0.01);
            worth[at % 4] = 0.9;
            worth[4] = if at % 4 < 2 { general } else { 0.01 };
        });
        let directions = Dense::filled(40, 16, |at, direction| direction[at % 4] = 1.0);
        let aims = Aims { length: 1..=5, price, findability: 0.0, cohesion: 0.1, unnamed: 0.0 };
        let mut menu = Search::new(&aims, [&worth, &worth, &directions], &|a, b| a == b).run();
        menu.sort_unstable();
        menu
    }

    #[test]
    fn two_subjects_share_an_item_only_under_a_true_name() {
        assert_eq!(menu(0.9, 0.05), [2, 3, 4]);
        assert_eq!(menu(0.6, 0.05), [0, 1, 2, 3]);
    }

    #[test]
    fn cheaper_items_make_a_longer_menu() {
        assert_eq!(menu(0.9, 0.005).len(), 4);
    }
}
