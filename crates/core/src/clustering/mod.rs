//! Rows of word counts in; points, groups and a tree of merges out.
//!
//! A row is whatever is being grouped: a document or a passage. The answer depends only on the
//! rows and their order. Models are fitted on a bounded sample, so time is linear in the rows.

mod embedding;
mod kmeans;
mod matrix;
mod neighbours;
mod point;
mod regroup;
mod rows;
mod tree;
pub use matrix::Matrix;

pub use kmeans::{Groups, partition};
pub use neighbours::smooth;
pub use point::{DIMENSIONS, Panel, Point, add_scaled, dot, normalise};
pub use rows::Rows;
pub use tree::{Tree, cosines};

/// The most rows that a model is fitted on.
const SAMPLE: usize = 20_000;
const SHARD_POINTS: usize = 256;
/// Groups are found among this many points each, and then given the rest.
const POINTS_PER_GROUP: usize = 64;

/// Puts points into at most `most` groups, along the dense regions that they form.
pub fn group(points: &[Point], most: usize) -> Groups {
    let sample: Vec<Point> = spread(points.len(), (most * POINTS_PER_GROUP).clamp(2_500, SAMPLE))
        .map(|row| points[row])
        .collect();
    let fitted = Groups::of(&sample, partition(&smooth(&sample), most).group_of);
    if sample.len() == points.len() { fitted } else { Groups::around(points, &fitted.centres) }
}

/// At most `most` positions under `count`, evenly spaced and ascending.
pub fn spread(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let taken = count.min(most);
    (0..taken).map(move |step| (step as u64 * count as u64 / taken as u64) as usize)
}

#[cfg(test)]
mod tests;
