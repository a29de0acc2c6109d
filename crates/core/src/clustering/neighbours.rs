//! Averaging over near neighbours, which pulls points towards the dense middle of their subject.

use super::point::peaks;
use super::{Panel, Point, SHARD_POINTS, add_scaled, dot, normalise, partition};
use crate::base::ranking::{self, rank, unrank};
use crate::base::sieve::Sieve;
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
    let (mut smoothed, mut before) = (points.to_vec(), Vec::new());
    for _ in 0..ROUNDS {
        before.clone_from(&smoothed);
        parallel::update(&mut smoothed, SHARD_POINTS, |first, points| {
            for (point, near) in points.iter_mut().zip(&neighbours[first..]) {
                near.iter().for_each(|&other| add_scaled(point, 1.0, &before[other as usize]));
                *point = normalise(*point);
            }
        });
    }
    smoothed
}

/// About the `count` nearest others of each point.
fn nearest(points: &[Point], count: usize) -> Vec<Vec<u32>> {
    let cells = partition(points, points.len().div_ceil(CELL));
    let members = cells.members();
    let directions: Vec<Point> = cells.centres.iter().copied().map(normalise).collect();
    let found = parallel::map(members.len(), |cell| {
        let nearness = directions.iter().map(|other| dot(&directions[cell], other));
        let ranked = ranking::best(nearness.zip(0..), directions.len());
        let pool: Vec<u32> =
            ranked.iter().flat_map(|&(_, near)| &members[near]).copied().take(CANDIDATES).collect();
        let panel = Panel::new(pool.iter().map(|&point| &points[point as usize]));
        let (mut products, mut sieve) = (Vec::new(), Sieve::default());
        let search = |&point: &u32| {
            panel.dots(&points[point as usize], &mut products);
            let others = best(&products, count + 1, &mut sieve).map(|at| pool[at]);
            others.filter(|&other| other != point).take(count).collect::<Vec<u32>>()
        };
        members[cell].iter().map(search).collect::<Vec<_>>()
    });
    let mut neighbours = vec![Vec::new(); points.len()];
    for (&point, found) in members.iter().flatten().zip(found.into_iter().flatten()) {
        neighbours[point as usize] = found;
    }
    neighbours
}

/// The positions of the `count` greatest positive scores, greatest first. `count` is at most 16.
fn best(scores: &[f32], count: usize, sieve: &mut Sieve<u64>) -> impl Iterator<Item = usize> {
    // `count` of the peaks reach this, so nothing under it is among the best.
    let peaks = peaks(scores);
    let reach = |floor: f32| peaks.iter().map(|&peak| u32::from(peak >= floor)).sum::<u32>();
    let floors = peaks.map(|peak| if reach(peak) >= count as u32 { peak } else { 0.0 });
    let floor = floors.into_iter().fold(f32::MIN_POSITIVE, f32::max);
    let ranks = sieve
        .sift((scores.iter().enumerate()).map(|(at, &score)| (rank(score, at), score >= floor)));
    ranks.sort_unstable();
    ranks.iter().take(count).map(|&rank| unrank(rank).1)
}
