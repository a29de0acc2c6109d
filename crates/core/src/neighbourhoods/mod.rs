//! The finest groups: each text with those most like it.
//!
//! Neighbourhoods overlap and have no borders, so a few texts more or fewer change them very
//! little. Clusters would shift, and take the names above them along.

mod kmeans;
mod nearest;
#[cfg(test)]
mod tests;

pub(crate) use kmeans::{Groups, nearest_of};

use crate::base::lists::Lists;
use crate::vectors::{Dense, add_scaled};

const NEIGHBOURS: usize = 10;

/// For each point: itself and its neighbours. Two that chose each other are listed twice.
pub(crate) struct Neighbourhoods(Lists<u32>);

impl Neighbourhoods {
    pub fn find(points: &Dense) -> Self {
        // In a small collection, a subject has fewer texts than the usual neighbourhood.
        let nearest = nearest::nearest(points, (points.len().isqrt() / 2).min(NEIGHBOURS));
        Self(Lists::grouped(points.len(), |lists| {
            for (point, near) in (0..).zip(&nearest) {
                lists.add(point as usize, point);
                for &other in near {
                    lists.add(point as usize, other);
                    lists.add(other as usize, point);
                }
            }
        }))
    }

    /// The neighbourhoods inside a group of the points, which are numbered by their positions there.
    pub fn within(&self, group: &[u32]) -> Self {
        let mut positions = vec![None; self.0.len()];
        (0..).zip(group).for_each(|(at, &point)| positions[point as usize] = Some(at));
        let mut lists = Lists::default();
        for &point in group {
            lists.push(self.0.get(point as usize).iter().filter_map(|&it| positions[it as usize]));
        }
        Self(lists)
    }

    /// The mean of `values` over the neighbourhood of each of the first `count` points.
    pub fn means(&self, values: &Dense, count: usize) -> Dense {
        Dense::filled(count.min(self.0.len()), values.width(), |point, mean| {
            let near = self.0.get(point);
            let share = 1.0 / near.len() as f32;
            near.iter().for_each(|&other| add_scaled(mean, share, &values[other as usize]));
        })
    }

    /// As [`Self::means`], for the share of the points that have each of `width` features.
    pub fn shares(&self, features: &Lists<u32>, width: usize, count: usize) -> Dense {
        Dense::filled(count.min(self.0.len()), width, |point, shares| {
            let near = self.0.get(point);
            let share = 1.0 / near.len() as f32;
            let own = near.iter().flat_map(|&other| features.get(other as usize));
            own.for_each(|&feature| shares[feature as usize] += share);
        })
    }
}
