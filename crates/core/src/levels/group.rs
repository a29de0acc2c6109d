//! The texts of one menu, as seen from their centre.

use super::Ground;
use super::scale::Scale;
use crate::naming::Pool;
use crate::neighbourhoods::Neighbourhoods;
use crate::vectors::{Dense, add_scaled, normalise};

pub(super) struct Group<'a> {
    pub ground: &'a Ground,
    pub scale: &'a Scale,
    /// Ascending. Everything else is by position in this list.
    pub places: &'a [u32],
    pub near: Neighbourhoods,
    /// What is taken from each vector, to bring out their differences.
    pub centre: Vec<f32>,
    points: Dense,
    /// The mean of each text's neighbourhood.
    smoothed: Dense,
}

impl<'a> Group<'a> {
    pub fn new(ground: &'a Ground, places: &'a [u32], scale: &'a Scale) -> Self {
        let (near, vectors) = (ground.neighbourhoods.within(places), &ground.vectors);
        let points =
            Dense::of(vectors.width(), places.iter().map(|&it| &vectors.sample[it as usize]));
        let smoothed = near.means(&points, places.len());
        let centre = points.mean().iter().map(|it| it * scale.centring).collect();
        Self { ground, scale, places, near, centre, points, smoothed }
    }

    /// The mean of each neighbourhood that stands for the group.
    pub fn means(&self) -> Dense {
        let count = self.scale.neighbourhoods;
        match self.scale.is_wide {
            true => self.near.means(&self.smoothed, count),
            false => Dense::of(self.points.width(), self.smoothed.iter().take(count)),
        }
    }

    /// For each of those, the share of its texts that use each of the pool's names.
    pub fn usage(&self, pool: &Pool) -> Dense {
        let shares = |count| self.near.shares(&pool.used(self.places), pool.names.len(), count);
        match self.scale.is_wide {
            true => self.near.means(&shares(self.places.len()), self.scale.neighbourhoods),
            false => shares(self.scale.neighbourhoods),
        }
    }

    /// For each text, the direction between its own and its neighbourhood's.
    pub fn blended(&self) -> Dense {
        Dense::filled(self.places.len(), self.points.width(), |at, blend| {
            let mut own = vec![0.0; blend.len()];
            centred(&mut own, &self.points[at], &self.centre);
            centred(blend, &self.smoothed[at], &self.centre);
            add_scaled(blend, 1.0, &own);
            normalise(blend);
        })
    }
}

/// Sets `direction` to that of a vector as seen from `centre`. Zero stays zero.
pub(super) fn centred(direction: &mut [f32], vector: &[f32], centre: &[f32]) {
    direction.copy_from_slice(vector);
    if vector.iter().any(|&coordinate| coordinate != 0.0) {
        add_scaled(direction, -1.0, centre);
        normalise(direction);
    }
}
