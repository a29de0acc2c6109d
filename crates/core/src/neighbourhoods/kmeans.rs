//! Spherical k-means, for vectors that come in no telling order.

use crate::parallel;
use crate::random::Random;
use crate::vectors::{Dense, Panel, add_scaled, dot, greatest};

const DRAWS: usize = 3;
/// Seeds are chosen from this many points each.
const POINTS_PER_SEED: usize = 16;
const SHARD: usize = 256;

/// Points in groups, none of them empty.
pub struct Groups {
    /// Each group's points, ascending. A zero point is in none.
    pub members: Vec<Vec<u32>>,
    /// Each group's direction.
    pub centres: Dense,
}

impl Groups {
    /// At most `most` groups: fewer if the points have fewer directions.
    pub fn find(points: &Dense, most: usize, rounds: usize) -> Self {
        let placed = points.iter().filter(|point| dot(point, point) > 0.0);
        let few = Dense::of(points.width(), placed.take(most * POINTS_PER_SEED)).normalised();
        let first = Self::around(points, &seeds(&few, most));
        (1..rounds).fold(first, |groups, _| Self::around(points, &groups.centres))
    }

    /// Puts each point with the centre that is nearest in direction.
    fn around(points: &Dense, centres: &Dense) -> Self {
        let mut members = vec![Vec::new(); centres.len()];
        for (point, group) in (0..).zip(nearest_of(centres, points)) {
            group.inspect(|&group| members[group].push(point));
        }
        members.retain(|own| !own.is_empty());
        let sums = Dense::filled(members.len(), points.width(), |group, sum| {
            members[group].iter().for_each(|&point| add_scaled(sum, 1.0, &points[point as usize]));
        });
        Self { members, centres: sums.normalised() }
    }
}

/// For each point, the position of the nearest centre. A zero point has none.
pub fn nearest_of(centres: &Dense, points: &Dense) -> Vec<Option<usize>> {
    let (panel, mut nearest) = (Panel::new(centres.iter()), vec![None; points.len()]);
    parallel::update(&mut nearest, SHARD, |first, nearest| {
        let own = (first..first + nearest.len()).map(|point| &points[point]);
        for (nearest, products) in nearest.iter_mut().zip(panel.products(own).iter()) {
            *nearest = products.iter().any(|&product| product != 0.0).then(|| greatest(products));
        }
    });
    nearest
}

/// Greedy k-means++: each seed is the best of a few points, drawn the more likely the further
/// they are from the earlier seeds.
fn seeds(points: &Dense, most: usize) -> Dense {
    let (mut random, panel) = (Random::new(2), Panel::new(points.iter()));
    let mut distances = vec![2.0f32; points.len()];
    let mut seeds = Vec::new();
    while seeds.len() < most {
        let total: f32 = distances.iter().sum();
        let draw = |_| {
            let mut left = random.fraction() * total;
            let is_reached = |&distance: &f32| {
                left -= distance;
                left < 0.0
            };
            Some(&points[distances.iter().position(is_reached)?])
        };
        let drawn: Vec<&[f32]> = (0..DRAWS).filter_map(draw).collect();
        let after = |products: &[f32]| -> Vec<f32> {
            let distance = |&product: &f32| if product > 0.9999 { 0.0 } else { 1.0 - product };
            products.iter().map(distance).zip(&distances).map(|(new, old)| old.min(new)).collect()
        };
        let products = panel.products(drawn.iter().copied());
        let tried = products.iter().map(after).zip(drawn).map(|it| (it.0.iter().sum::<f32>(), it));
        let Some((_, (after, seed))) = tried.min_by(|a, b| a.0.total_cmp(&b.0)) else { break };
        seeds.push(seed);
        distances = after;
    }
    Dense::of(points.width(), seeds)
}
