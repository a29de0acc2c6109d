//! Themes at several scales. Clusters of one size subsume nothing: general themes must exist too.

use std::ops::Range;

use super::parts::Parts;
use crate::base::lists::Lists;
use crate::clustering::{Groups, Point, dot, group, normalise};
use crate::graph::subsumption::Overlap;
use crate::naming::Theme;

/// The most cells, unless the user asks for more detail.
const MOST_CELLS: f32 = 128.0;
/// A cell has at least this many parts on average.
const PARTS_PER_CELL: usize = 4;
/// A cell that this many documents have a part in is never dissolved.
const ENOUGH_DOCUMENTS: usize = 10;

/// The finest clusters of parts, which themes are made of.
pub(super) fn cells(parts: &Parts, points: &[Point], detail: i8) -> Groups {
    let usual = (parts.len() as f32).sqrt().min(MOST_CELLS);
    let wanted = (usual * libm::powf(1.3, detail.into())) as usize;
    let cells = group(points, wanted.min(parts.len() / PARTS_PER_CELL));

    // A cell in far fewer documents than usual is one long document's own subject, not the
    // collection's. Its parts go to the nearest others.
    let count_documents = |members: &Vec<u32>| {
        members
            .chunk_by(|&a, &b| parts.documents[a as usize] == parts.documents[b as usize])
            .count()
    };
    let spreads: Vec<usize> = cells.members().iter().map(count_documents).collect();
    let mean = spreads.iter().sum::<usize>() / spreads.len().max(1);
    let fewest = (mean / 4).clamp(mean.min(2), ENOUGH_DOCUMENTS);
    let is_kept = |cell: &u32| spreads[*cell as usize] >= fewest;
    let directions: Vec<Point> = cells.centres.iter().copied().map(normalise).collect();
    let settle = |(&cell, point): (&Option<u32>, &Point)| {
        if cell.is_none_or(|cell| is_kept(&cell)) {
            return cell;
        }
        let nearness = |cell: &u32| dot(point, &directions[*cell as usize]);
        (0..spreads.len() as u32).filter(is_kept).max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
    };
    Groups::of(points, cells.group_of.iter().zip(points).map(settle).collect())
}

/// Themes, broadest first. A general theme has all the cells of the themes that merged into it.
pub(super) struct Scales {
    pub themes: Vec<Theme>,
    /// Each cell's finest theme.
    pub finest: Vec<Option<usize>>,
    /// Each part's cell. A part that shares no word with another has none.
    pub cell_of: Vec<Option<u32>>,
}

impl Scales {
    /// `units` are the runs of parts that links are counted in.
    pub fn new(themes: Vec<Theme>, cells: Groups, units: &[Range<usize>]) -> Self {
        let mut scales =
            Self { themes, finest: vec![None; cells.sizes.len()], cell_of: cells.group_of };
        scales.find_finest();
        scales.drop_chance_themes(units);
        scales.find_finest();
        scales
    }

    fn find_finest(&mut self) {
        for (position, theme) in self.themes.iter().enumerate() {
            theme.cells.iter().for_each(|&cell| self.finest[cell] = Some(position));
        }
    }

    /// A theme so small that chance could have put it inside its general theme would get no link,
    /// and would stand beside that theme at the top. Its parts stay with the general one.
    fn drop_chance_themes(&mut self, units: &[Range<usize>]) {
        let mut sizes = vec![0; self.len()];
        units
            .iter()
            .flat_map(|unit| self.of_parts(unit.clone()))
            .for_each(|theme| sizes[theme] += 1);
        let mut positions: Vec<Option<usize>> = Vec::new();
        for (mut theme, &size) in std::mem::take(&mut self.themes).into_iter().zip(&sizes) {
            let is_kept = theme.parent.is_none_or(|above| {
                let overlap = Overlap {
                    shared: size,
                    child: size,
                    parent: sizes[above],
                    universe: units.len() as u32,
                };
                let as_large = sizes.iter().filter(|&&other| other >= sizes[above]).count();
                positions[above].is_some()
                    && size < sizes[above]
                    && overlap.is_significant(as_large)
            });
            positions.push(is_kept.then_some(self.themes.len()));
            theme.parent = theme.parent.and_then(|above| positions[above]);
            self.themes.extend(is_kept.then_some(theme));
        }
    }

    pub fn len(&self) -> usize {
        self.themes.len()
    }

    /// A cell's themes, finest first.
    pub fn of_cell(&self, cell: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.finest[cell], |&theme| self.themes[theme].parent)
    }

    /// A part's themes, finest first.
    pub fn of_part(&self, part: usize) -> impl Iterator<Item = usize> {
        self.cell_of[part].into_iter().flat_map(|cell| self.of_cell(cell as usize))
    }

    /// The themes of any of these parts, in ascending order.
    pub fn of_parts(&self, parts: Range<usize>) -> Vec<usize> {
        let mut themes: Vec<usize> = parts.flat_map(|part| self.of_part(part)).collect();
        themes.sort_unstable();
        themes.dedup();
        themes
    }

    /// The parts of each theme.
    pub fn members(&self) -> Lists<usize> {
        Lists::grouped(self.len(), |members| {
            for part in 0..self.cell_of.len() {
                self.of_part(part).for_each(|theme| members.add(theme, part));
            }
        })
    }
}
