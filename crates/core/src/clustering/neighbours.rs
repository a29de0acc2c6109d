//! Averaging over near neighbours, which pulls points towards the dense middle of their subject.

use super::{Panel, Point, add_scaled, dot, normalise, partition};
use crate::Order;
use crate::parallel;

const NEIGHBOURS: usize = 10;
const ROUNDS: usize = 2;
/// Points are sorted into cells of about this size...
const CELL: usize = 96;
/// ...and look for neighbours among at least this many in the nearest cells.
const CANDIDATES: usize = 384;

/// Each point averaged with its nearest neighbours. Zero points stay zero.
pub fn smooth(points: &[Point]) -> Vec<Point> {
    // In a small collection, a subject has fewer rows than the usual neighbourhood.
    let mut neighbours = nearest(points, NEIGHBOURS.min(points.len().isqrt() / 3));
    // Being a neighbour goes both ways.
    for (point, near) in neighbours.clone().iter().enumerate() {
        for &other in near {
            neighbours[other as usize].push(point as u32);
        }
    }
    let mut smoothed = points.to_vec();
    for _ in 0..ROUNDS {
        let average = |(point, neighbours): (&Point, &Vec<u32>)| {
            let mut sum = *point;
            neighbours
                .iter()
                .for_each(|&other| add_scaled(&mut sum, 1.0, &smoothed[other as usize]));
            normalise(sum)
        };
        smoothed = smoothed.iter().zip(&neighbours).map(average).collect();
    }
    smoothed
}

/// About the `count` nearest others of each point.
fn nearest(points: &[Point], count: usize) -> Vec<Vec<u32>> {
    let cells = partition(points, points.len().div_ceil(CELL));
    let members = cells.members();
    let directions: Vec<Point> = cells.centres.iter().copied().map(normalise).collect();
    let found = parallel::map(members.len(), |cell| {
        let mut order: Vec<(f32, usize)> =
            directions.iter().map(|other| dot(&directions[cell], other)).zip(0..).collect();
        order.order_by(|a, b| b.0.total_cmp(&a.0));
        let pool: Vec<u32> =
            order.iter().flat_map(|&(_, near)| &members[near]).copied().take(CANDIDATES).collect();
        let panel = Panel::new(pool.iter().map(|&point| &points[point as usize]));
        let mut products = Vec::new();
        let search = |&point: &u32| {
            panel.dots(&points[point as usize], &mut products);
            best(
                products
                    .iter()
                    .copied()
                    .zip(pool.iter().copied())
                    .filter(|&(_, other)| other != point),
                count,
            )
        };
        members[cell].iter().map(search).collect::<Vec<_>>()
    });
    let mut neighbours = vec![Vec::new(); points.len()];
    for (&point, found) in members.iter().flatten().zip(found.into_iter().flatten()) {
        neighbours[point as usize] = found;
    }
    neighbours
}

/// The `count` candidates with the greatest positive scores.
fn best(candidates: impl Iterator<Item = (f32, u32)>, count: usize) -> Vec<u32> {
    let mut kept: Vec<(f32, u32)> = Vec::with_capacity(count + 1);
    let mut floor = 0.0;
    for candidate in candidates {
        if candidate.0 > floor {
            kept.insert(kept.partition_point(|other| other.0 >= candidate.0), candidate);
            if kept.len() > count {
                floor = kept.pop().map_or(floor, |dropped| dropped.0);
            }
        }
    }
    kept.into_iter().map(|(_, point)| point).collect()
}
