//! Spherical k-means.

use super::point::greatest;
use super::{DIMENSIONS, Panel, Point, SHARD_POINTS, add_scaled, dot, normalise, spread};
use crate::parallel;
use crate::random::Random;

const ROUNDS: usize = 4;
const DRAWS: usize = 3;
/// Seeds are chosen from this many points each.
const POINTS_PER_SEED: usize = 16;
/// Centres settle on this many points each; more only costs time.
const POINTS_PER_CENTRE: usize = 64;

/// Points in groups, none of them empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Groups {
    /// Each point's group. A zero point has none.
    pub group_of: Vec<Option<u32>>,
    /// The mean of each group's points. It is longer the tighter the group is.
    pub centres: Vec<Point>,
    /// How many points each group has.
    pub sizes: Vec<u32>,
}

impl Groups {
    /// The groups that `group_of` describes, renumbered in order of their first point.
    pub fn of(points: &[Point], mut group_of: Vec<Option<u32>>) -> Self {
        let count = group_of.iter().flatten().max().map_or(0, |&last| last as usize + 1);
        let mut numbers = vec![None; count];
        let (mut centres, mut sizes) = (Vec::new(), Vec::new());
        for (point, group) in points.iter().zip(&mut group_of) {
            let Some(group) = group else { continue };
            *group = *numbers[*group as usize].get_or_insert_with(|| {
                centres.push([0.0; DIMENSIONS]);
                sizes.push(0);
                sizes.len() as u32 - 1
            });
            add_scaled(&mut centres[*group as usize], 1.0, point);
            sizes[*group as usize] += 1;
        }
        for (centre, &size) in centres.iter_mut().zip(&sizes) {
            centre.iter_mut().for_each(|coordinate| *coordinate /= size as f32);
        }
        Self { group_of, centres, sizes }
    }

    /// Puts each point with the centre that is nearest in direction.
    pub fn around(points: &[Point], centres: &[Point]) -> Self {
        let directions: Vec<Point> = centres.iter().copied().map(normalise).collect();
        let panel = Panel::new(&directions);
        let mut group_of = vec![None; points.len()];
        parallel::update(&mut group_of, SHARD_POINTS, |first, groups| {
            let mut products = Vec::new();
            for (point, group) in points[first..].iter().zip(groups) {
                panel.dots(point, &mut products);
                let has_group = !centres.is_empty() && dot(point, point) > 0.0;
                *group = has_group.then(|| greatest(&products) as u32);
            }
        });
        Self::of(points, group_of)
    }

    /// Each group's points, ascending.
    pub fn members(&self) -> Vec<Vec<u32>> {
        let mut members = vec![Vec::new(); self.sizes.len()];
        for (point, group) in self.group_of.iter().enumerate() {
            if let Some(group) = group {
                members[*group as usize].push(point as u32);
            }
        }
        members
    }
}

/// Puts unit vectors into at most `most` groups: fewer if they have fewer directions.
pub fn partition(points: &[Point], most: usize) -> Groups {
    let placed: Vec<&Point> = points.iter().filter(|point| dot(point, point) > 0.0).collect();
    let sample: Vec<Point> =
        spread(placed.len(), most * POINTS_PER_CENTRE).map(|at| *placed[at]).collect();
    let few: Vec<Point> =
        spread(sample.len(), most * POINTS_PER_SEED).map(|at| sample[at]).collect();
    let mut centres = seeds(&few, most);
    for _ in 0..ROUNDS {
        centres = Groups::around(&sample, &centres).centres;
    }
    Groups::around(points, &centres)
}

/// Greedy k-means++: each seed is the best of a few points, drawn the more likely the further
/// they are from the earlier seeds.
fn seeds(points: &[Point], most: usize) -> Vec<Point> {
    let mut random = Random::new(2);
    let panel = Panel::new(points);
    let mut distances = vec![2.0f32; points.len()];
    let mut seeds = Vec::new();
    while seeds.len() < most {
        let total: f32 = distances.iter().sum();
        let draw = |_| {
            let mut left = random.fraction() * total;
            let drawn = distances.iter().position(|&distance| {
                left -= distance;
                left < 0.0
            })?;
            let mut after = Vec::with_capacity(points.len() + 32);
            panel.dots(&points[drawn], &mut after);
            for (product, distance) in after.iter_mut().zip(&distances) {
                *product = distance.min(if *product > 0.9999 { 0.0 } else { 1.0 - *product });
            }
            Some((after.iter().sum::<f32>(), drawn, after))
        };
        let best = (0..DRAWS).filter_map(draw).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, drawn, after)) = best else { break };
        seeds.push(points[drawn]);
        distances = after;
    }
    seeds
}
