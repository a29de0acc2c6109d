//! Which branches of the binary tree become themes.
//!
//! A branch is worth a level if it has an honest name and stands apart from its neighbour. Any
//! other gives its place in the menu to its two parts.

use std::ops::RangeInclusive;

use crate::clustering::Tree;
use crate::naming::{Name, Namer, Naming};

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
        let length = match self.detail {
            ..=-2 => 3..=4,
            -1 => 4..=7,
            0 => 5..=12,
            1 => 13..=16,
            2.. => 18..=24,
        };
        let named = self.name(&self.divide(self.root, length, 0.0));
        if named.len() >= 2 { named } else { Vec::new() }
    }

    /// The parts of a branch that have honest names, if they are most of it.
    fn submenu(&mut self, branch: usize) -> Vec<(usize, Name)> {
        if self.tree.merge(branch).is_none() {
            return Vec::new();
        }
        let menu = self.divide(branch, 2..=8, 0.0);
        let mut named = self.name(&menu);
        // The larger a part is, the more a reader needs it, even under a weak name.
        let need = |part: usize| {
            1.5 * libm::logf(self.sizes[part] / self.sizes[self.root] / 0.01)
                + f32::from(self.detail)
        };
        named.retain(|(part, name)| name.odds + need(*part) >= -1.0);
        let kept: f32 = named.iter().map(|(part, _)| self.sizes[*part]).sum();
        if named.len() < 2 || kept < 0.6 * self.sizes[branch] {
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

    /// Splits the least worthy item until all are worth `enough`, or the menu is full.
    fn divide(&self, whole: usize, length: RangeInclusive<usize>, enough: f32) -> Vec<usize> {
        let mut menu = vec![(whole, f32::MIN)];
        while menu.len() < *length.end() {
            let divisible =
                (0..menu.len()).filter_map(|at| Some((at, self.tree.merge(menu[at].0)?)));
            match divisible.min_by(|a, b| menu[a.0].1.total_cmp(&menu[b.0].1)) {
                Some((at, merge)) if menu[at].1 < enough || menu.len() < *length.start() => {
                    menu.splice(at..=at, merge.parts.map(|part| (part, self.worth(part, whole))));
                }
                _ => break,
            }
        }
        menu.into_iter().map(|(branch, _)| branch).collect()
    }

    fn worth(&self, branch: usize, within: usize) -> f32 {
        let share = self.sizes[branch] / self.sizes[within];
        match self.tree.merge(branch) {
            Some(merge) if share <= 0.8 => {
                self.naming.merit(branch).clamp(-6.0, 3.0)
                    + 12.0 * self.gaps[branch]
                    + 10.0 * (merge.similarity.min(0.3) - 0.3)
                    - 1.0 * share
            }
            _ => f32::MIN,
        }
    }
}
