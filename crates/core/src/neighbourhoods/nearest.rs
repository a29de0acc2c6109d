//! Each point's nearest others.
//!
//! Every pair of the bounded sample is compared, once. A search among nearby clusters is quicker, but
//! its misses change with the clusters, and the top names change with them.

use wide::f32x8;

use crate::parallel;
use crate::vectors::{Dense, Panel};

const SHARD: usize = 2 * Panel::BLOCK;
/// A text with a lower cosine than this to another is no neighbour, however alone it is.
const LEAST_COSINE: f32 = 0.1;

/// The `count` nearest others of each point, the nearest first.
pub(super) fn nearest(points: &Dense, count: usize) -> Vec<Vec<u32>> {
    let panel = Panel::new(points.iter());
    let mut found = Found {
        lists: vec![Vec::with_capacity(count + 1); points.len()],
        floors: vec![if count == 0 { f32::MAX } else { LEAST_COSINE }; points.len()],
        count,
    };
    let own = |shard| parallel::shard(shard, SHARD, points.len());
    parallel::stream(
        points.len().div_ceil(SHARD),
        |shard| panel.products_from(shard * SHARD, own(shard).map(|point| &points[point])),
        |shard, products| {
            for (at, products) in products.iter().enumerate() {
                found.meet_later(shard * SHARD + at, &products[at + 1..]);
            }
        },
    );
    found.lists.into_iter().map(|list| list.into_iter().map(|it| it.1).collect()).collect()
}

/// Each point meets the others in ascending order, so of two that are as near it keeps the first.
struct Found {
    /// By point: cosines and others, the nearest first.
    lists: Vec<Vec<(f32, u32)>>,
    /// By point: the cosine to beat.
    floors: Vec<f32>,
    count: usize,
}

impl Found {
    /// Takes a point's cosines to all those after it.
    #[inline(never)]
    fn meet_later(&mut self, point: usize, cosines: &[f32]) {
        let (runs, rest) = cosines.as_chunks::<8>();
        for (first, run) in (point + 1..).step_by(8).zip(runs) {
            let floors = f32x8::from(&self.floors[first..first + 8]);
            let least = floors.fast_min(f32x8::splat(self.floors[point]));
            if f32x8::from(*run).simd_gt(least).any() {
                self.meet(point, first, run);
            }
        }
        self.meet(point, self.floors.len() - rest.len(), rest);
    }

    fn meet(&mut self, point: usize, first: usize, cosines: &[f32]) {
        for (other, &cosine) in (first..).zip(cosines) {
            for (one, other) in [(point, other), (other, point)] {
                if cosine > self.floors[one] {
                    self.insert(one, other as u32, cosine);
                }
            }
        }
    }

    fn insert(&mut self, point: usize, other: u32, cosine: f32) {
        let list = &mut self.lists[point];
        list.insert(list.partition_point(|known| known.0 >= cosine), (cosine, other));
        list.truncate(self.count);
        if list.len() == self.count {
            self.floors[point] = list[self.count - 1].0;
        }
    }
}
