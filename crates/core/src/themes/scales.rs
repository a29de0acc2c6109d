//! Themes at several scales. Clusters of one size subsume nothing: general themes must exist too.

use std::collections::VecDeque;

use crate::DocId;
use crate::clustering::{DIMENSIONS, Groups, Point, Tree, add_scaled, dot, normalise};
use crate::lists::Lists;

/// The most themes at the finest scale, unless the user asks for more detail.
const MOST_FINEST: f32 = 96.0;
/// A finest theme has at least this many parts on average.
const PARTS_PER_THEME: usize = 4;
/// A theme in this many documents is never dissolved.
const ENOUGH_DOCUMENTS: usize = 10;
/// A theme with no more finest themes than this lists them; one with more is split first.
const LISTED: usize = 7;
/// A split stops at this many sizeable pieces, even if one is still too large.
const MOST_PIECES: usize = 12;
/// It also stops before a piece whose halves are this much more alike than the pieces are.
const CLEAR_STEP: f32 = 0.25;
/// A piece with a smaller share of the parts is not sizeable.
const SIZEABLE_PERCENT: u32 = 2;

/// When a split has gone far enough.
#[derive(Clone, Copy)]
struct Balance {
    fewest_pieces: usize,
    largest_percent: u32,
}

const AT_THE_TOP: Balance = Balance { fewest_pieces: 5, largest_percent: 35 };
const FURTHER_DOWN: Balance = Balance { fewest_pieces: 3, largest_percent: 55 };

/// How many themes the finest scale has, for so many parts and the user's wish for detail.
pub(super) fn finest_count(parts: usize, detail: i8) -> usize {
    let usual = (parts as f32).sqrt().min(MOST_FINEST);
    let wanted = usual * libm::exp2f(f32::from(detail) / 2.0);
    (wanted as usize).min(parts / PARTS_PER_THEME).max(1)
}

/// Dissolves the groups that far fewer documents have a part in than usual. They are one long
/// document's own subjects, not the collection's. `documents` gives each part's.
pub(super) fn without_private(groups: Groups, points: &[Point], documents: &[DocId]) -> Groups {
    let count_documents = |parts: &Vec<u32>| {
        parts.chunk_by(|&a, &b| documents[a as usize] == documents[b as usize]).count()
    };
    let spreads: Vec<usize> = groups.members().iter().map(count_documents).collect();
    let fewest = (spreads.iter().sum::<usize>() / (4 * spreads.len().max(1))).min(ENOUGH_DOCUMENTS);
    let kept: Vec<u32> =
        (0..spreads.len() as u32).filter(|&at| spreads[at as usize] >= fewest).collect();
    let directions: Vec<Point> = groups.centres.iter().copied().map(normalise).collect();
    let settle = |(group, point): (&Option<u32>, &Point)| {
        if spreads[(*group)? as usize] >= fewest {
            return *group;
        }
        let nearness = |group: &u32| dot(point, &directions[*group as usize]);
        kept.iter().copied().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))
    };
    Groups::of(points, groups.group_of.iter().zip(points).map(settle).collect())
}

/// Themes, broadest first. A general theme has all the parts of the themes that merged into it.
pub(super) struct Scales {
    /// For each theme, the one at the next broader scale.
    broader: Vec<Option<usize>>,
    /// The theme of each cluster, or cell.
    pub finest: Vec<usize>,
    /// Each part's cell. A part that shares no word with another has none.
    pub cell_of: Vec<Option<u32>>,
}

impl Scales {
    pub fn new(groups: &Groups) -> Self {
        let all: Vec<usize> = (0..groups.sizes.len()).collect();
        let broadest = without_strays(groups, split(groups, &all, AT_THE_TOP));
        let mut waiting: VecDeque<_> = broadest.into_iter().map(|piece| (None, piece)).collect();
        let (mut broader, mut theme_of) = (Vec::new(), vec![0; all.len()]);
        while let Some((above, piece)) = waiting.pop_front() {
            let theme = broader.len();
            broader.push(above);
            let pieces = match piece[..] {
                [group] => {
                    theme_of[group] = theme;
                    continue;
                }
                _ if piece.len() <= LISTED => piece.iter().map(|&group| vec![group]).collect(),
                _ => split(groups, &piece, FURTHER_DOWN),
            };
            waiting.extend(pieces.into_iter().map(|piece| (Some(theme), piece)));
        }
        Self { broader, finest: theme_of, cell_of: groups.group_of.clone() }
    }

    pub fn len(&self) -> usize {
        self.broader.len()
    }

    /// The theme, and then those that it is part of, ending with the broadest.
    pub fn upwards(&self, theme: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(theme), |&theme| self.broader[theme])
    }

    /// A part's themes, finest first.
    pub fn of_part(&self, part: usize) -> impl Iterator<Item = usize> {
        self.cell_of[part].into_iter().flat_map(|cell| self.upwards(self.finest[cell as usize]))
    }

    /// The cells of a theme.
    pub fn cells(&self, theme: usize) -> Vec<usize> {
        let is_inside = |cell: &usize| self.upwards(self.finest[*cell]).any(|above| above == theme);
        (0..self.finest.len()).filter(is_inside).collect()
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

/// Undoes the merges of some groups, last first, until the pieces are balanced.
fn split(groups: &Groups, whole: &[usize], balance: Balance) -> Vec<Vec<usize>> {
    let centres: Vec<Point> = whole.iter().map(|&group| groups.centres[group]).collect();
    let sizes: Vec<u32> = whole.iter().map(|&group| groups.sizes[group]).collect();
    let (tree, total) = (Tree::merging(&centres, &sizes), size(groups, whole));
    // A few groups cannot fill many general themes.
    let fewest = balance.fewest_pieces.min(whole.len() / 3).max(2);
    let largest_percent = balance.largest_percent.max(160 / fewest as u32);
    let mut pieces: Vec<Vec<usize>> = Vec::new();
    for count in 1..=whole.len() {
        let piece = |branch| tree.leaves_under(branch).into_iter().map(|at| whole[at]).collect();
        pieces = tree.cut(count).into_iter().map(piece).collect();
        let percents = pieces.iter().map(|piece| size(groups, piece) * 100 / total);
        let sizeable = percents.clone().filter(|&percent| percent >= SIZEABLE_PERCENT).count();
        let is_balanced = sizeable >= fewest && percents.max() <= Some(largest_percent);
        let (done, undone) = tree.merges.split_at(whole.len() - count);
        let step = done.last().zip(undone.first()).map(|(a, b)| a.similarity - b.similarity);
        if is_balanced || sizeable >= MOST_PIECES || (sizeable >= 2 && step >= Some(CLEAR_STEP)) {
            break;
        }
    }
    pieces
}

/// Outliers are the last to merge, and would fill the top menu. Each joins the nearest piece.
fn without_strays(groups: &Groups, pieces: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let total: u32 = groups.sizes.iter().sum();
    let is_sizeable = |piece: &Vec<usize>| size(groups, piece) * 100 / total >= SIZEABLE_PERCENT;
    let (mut kept, strays): (Vec<_>, Vec<_>) = pieces.into_iter().partition(is_sizeable);
    let directions: Vec<Point> = kept.iter().map(|piece| direction(groups, piece)).collect();
    for stray in strays {
        let own = direction(groups, &stray);
        let nearness = |at: usize| dot(&own, &directions[at]);
        match (0..directions.len()).max_by(|&a, &b| nearness(a).total_cmp(&nearness(b))) {
            Some(nearest) => kept[nearest].extend(stray),
            None => kept.push(stray),
        }
    }
    kept
}

fn size(groups: &Groups, piece: &[usize]) -> u32 {
    piece.iter().map(|&group| groups.sizes[group]).sum()
}

fn direction(groups: &Groups, piece: &[usize]) -> Point {
    let mut sum = [0.0; DIMENSIONS];
    piece.iter().for_each(|&at| add_scaled(&mut sum, groups.sizes[at] as f32, &groups.centres[at]));
    normalise(sum)
}
