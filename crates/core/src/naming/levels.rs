//! Which branches of the binary tree become themes.
//!
//! A branch is worth a level if it has an honest name and stands apart from its neighbour. Any
//! other gives its place in the menu to its two parts.

use std::ops::RangeInclusive;

use super::Namer;
use super::choice::{Name, Naming};
use crate::clustering::Tree;

/// The fewest and most top themes, for each degree of detail.
const TOP_MENU: [(usize, usize); 5] = [(3, 4), (4, 5), (5, 7), (8, 12), (13, 20)];
const SUBMENU: RangeInclusive<usize> = 2..=7;
/// An item with a larger share of its menu would only repeat its parent.
const LARGEST_ITEM: f32 = 0.8;
/// Two parts this alike differ only by chance.
const ONE_SUBJECT: f32 = 0.95;
/// A gap wider than this marks a natural group, even one that is hard to name.
const CLEAR_GAP: f32 = 0.25;
const UNWORTHY: f32 = -1000.0;
/// The log-odds that a subtheme's name needs, if it has a hundredth of the texts.
const HONEST: f32 = -0.5;
/// Less of the collection than this is one story or thread, which a term shows better.
const SMALLEST_SHARE: f32 = 0.008;
/// A theme is divided only if named subthemes have this share of it.
const LEAST_NAMED: f32 = 0.5;

/// A named branch.
pub(crate) struct Theme {
    pub name: Name,
    pub cells: Vec<usize>,
    /// The position of the theme above it.
    pub parent: Option<usize>,
    branch: usize,
}

/// The themes, each after its parent. None if the top menu would have fewer than two.
pub(super) fn themes(tree: &Tree, cell_sizes: &[u32], namer: &Namer, detail: i8) -> Vec<Theme> {
    let cells: Vec<Vec<usize>> =
        (0..tree.branch_count()).map(|branch| tree.leaves_under(branch)).collect();
    let size = |cells: &Vec<usize>| cells.iter().map(|&cell| cell_sizes[cell] as f32).sum();
    let mut gaps = vec![0.0; cells.len()];
    for above in &tree.merges {
        for part in above.parts {
            gaps[part] = tree.merge(part).map_or(0.0, |own| own.similarity - above.similarity);
        }
    }
    let sizes = cells.iter().map(size).collect();
    let root = cells.len() - 1;
    let naming = Naming::new(namer, cells[..root].to_vec());
    let mut levels = Levels { tree, sizes, gaps, naming, root, detail };

    let theme = |(branch, name): (usize, Name), parent| Theme {
        name,
        cells: cells[branch].clone(),
        parent,
        branch,
    };
    let mut themes: Vec<Theme> =
        levels.top_menu().into_iter().map(|item| theme(item, None)).collect();
    let mut next = 0;
    while let Some(branch) = themes.get(next).map(|theme| theme.branch) {
        themes.extend(levels.submenu(branch).into_iter().map(|item| theme(item, Some(next))));
        next += 1;
    }
    themes
}

struct Levels<'a> {
    tree: &'a Tree,
    /// By branch: how many texts it has.
    sizes: Vec<f32>,
    /// By branch: how much more alike its parts are than it is to its neighbour.
    gaps: Vec<f32>,
    naming: Naming<'a>,
    root: usize,
    detail: i8,
}

impl Levels<'_> {
    fn top_menu(&mut self) -> Vec<(usize, Name)> {
        let (fewest, most) = TOP_MENU[(self.detail + 2) as usize];
        // A small collection keeps some of its few cells together.
        let most = most.min(self.tree.leaves * 2 / 3 + 1);
        let named =
            self.name(&self.divide(self.root, fewest.min(self.tree.leaves / 4).max(2)..=most));
        if named.len() >= 2 { named } else { Vec::new() }
    }

    /// The parts of a branch that have honest names, if they are most of it.
    fn submenu(&mut self, branch: usize) -> Vec<(usize, Name)> {
        if self.tree.merge(branch).is_none_or(|merge| merge.similarity > ONE_SUBJECT) {
            return Vec::new();
        }
        let menu = self.divide(branch, SUBMENU);
        let mut named = self.name(&menu);
        // The larger a part is, the more a reader needs it, even under a weak name.
        let need = |part: usize| 1.5 * libm::logf(100.0 * self.share(part, self.root));
        named.retain(|(part, name)| name.odds + need(*part) + f32::from(self.detail) >= HONEST);
        let smallest = SMALLEST_SHARE / libm::exp2f(self.detail.into());
        named.retain(|(part, _)| self.share(*part, self.root) >= smallest);
        let kept: f32 = named.iter().map(|(part, _)| self.share(*part, branch)).sum();
        if named.len() < 2 || kept < LEAST_NAMED {
            named.clear();
        }
        for part in menu.into_iter().filter(|part| named.iter().all(|(other, _)| other != part)) {
            self.naming.withdraw(part);
        }
        named
    }

    fn name(&mut self, menu: &[usize]) -> Vec<(usize, Name)> {
        let names = self.naming.name_menu(menu);
        menu.iter().zip(names).filter_map(|(&branch, name)| Some((branch, name?))).collect()
    }

    /// Splits items, the large and unworthy first, until all are worthy or the menu is full.
    fn divide(&self, whole: usize, length: RangeInclusive<usize>) -> Vec<usize> {
        let mut menu = vec![(whole, UNWORTHY)];
        while menu.len() < *length.end() {
            let is_short = menu.len() < *length.start();
            let urgency = |(at, &(branch, worth)): (usize, &(usize, f32))| {
                let merge = self.tree.merge(branch).filter(|_| is_short || worth < 0.0)?;
                let lack = 2.0 - worth;
                let weight = if lack > 0.0 { self.sizes[branch] } else { 1.0 / self.sizes[branch] };
                Some((lack * weight, at, merge.parts))
            };
            let most_urgent =
                menu.iter().enumerate().filter_map(urgency).max_by(|a, b| a.0.total_cmp(&b.0));
            let Some((_, at, parts)) = most_urgent else { break };
            menu.splice(at..=at, parts.map(|part| (part, self.worth(part, whole))));
        }
        menu.into_iter().map(|(branch, _)| branch).collect()
    }

    /// Above zero if a branch should be one item in the menu of `whole`. It should be well named,
    /// tight, apart from its neighbour, not too large, and not two things that are better named.
    fn worth(&self, branch: usize, whole: usize) -> f32 {
        let share = self.share(branch, whole);
        let Some(merge) = self.tree.merge(branch).filter(|_| share <= LARGEST_ITEM) else {
            return UNWORTHY;
        };
        let merit = |branch: usize| self.naming.merit(branch).clamp(-6.0, 5.5);
        let weaker_part = merit(merge.parts[0]).min(merit(merge.parts[1]));
        // Seen from the mean of only a few cells, any two of them look further apart.
        let tight = 0.22 - 3.0 / self.tree.leaves as f32;
        1.0 + merit(branch) - 0.6 * weaker_part
            + 21.0 * (merge.similarity.min(0.3) - tight)
            + 9.0 * self.gaps[branch]
            + 20.0 * (self.gaps[branch] - CLEAR_GAP).max(0.0)
            - 3.7 * share
            - 8.5 * self.share(branch, self.root)
    }

    fn share(&self, part: usize, whole: usize) -> f32 {
        self.sizes[part] / self.sizes[whole]
    }
}
