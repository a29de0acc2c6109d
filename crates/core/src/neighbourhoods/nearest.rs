//! Each point's nearest others.
//!
//! Every pair of the bounded sample is compared. A search among nearby clusters is quicker, but its
//! misses change with the clusters, and the top names change with them.

use crate::base::ranking::{rank, unrank};
use crate::base::sieve::Sieve;
use crate::parallel;
use crate::vectors::{Dense, Panel, peaks};

const SHARD: usize = 64;
/// A text with a lower cosine than this to another is no neighbour, however alone it is.
const LEAST_COSINE: f32 = 0.1;

/// The `count` nearest others of each point. `count` is under 16.
pub(super) fn nearest(points: &Dense, count: usize) -> Vec<Vec<u32>> {
    let panel = Panel::new(points.iter());
    let shards = parallel::map(points.len().div_ceil(SHARD), |shard| {
        let own = shard * SHARD..points.len().min((shard + 1) * SHARD);
        let (products, mut sieve) =
            (panel.products(own.clone().map(|it| &points[it])), Sieve::default());
        let search = |(point, products): (usize, &[f32])| {
            let others = best(products, count + 1, &mut sieve).filter(|&other| other != point);
            others.take(count).map(|other| other as u32).collect()
        };
        own.zip(products.iter()).map(search).collect::<Vec<_>>()
    });
    shards.into_iter().flatten().collect()
}

/// The positions of the `count` greatest scores, greatest first.
fn best(scores: &[f32], count: usize, sieve: &mut Sieve<u64>) -> impl Iterator<Item = usize> {
    // `count` of the peaks reach this, so nothing under it is among the best.
    let peaks = peaks(scores);
    let reach = |floor: f32| peaks.iter().map(|&peak| u32::from(peak >= floor)).sum::<u32>();
    let floors = peaks.map(|peak| if reach(peak) >= count as u32 { peak } else { 0.0 });
    let floor = floors.into_iter().fold(LEAST_COSINE, f32::max);
    let ranks = sieve
        .sift((scores.iter().enumerate()).map(|(at, &score)| (rank(score, at), score >= floor)));
    ranks.sort_unstable();
    ranks.iter().take(count).map(|&rank| unrank(rank).1)
}
