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

pub use embedding::embed;
pub use kmeans::{Groups, partition};
pub use neighbours::smooth;
pub use point::{DIMENSIONS, Panel, Point, add_scaled, dot, normalise};
pub use rows::Rows;
pub use tree::{Merge, Tree, cosines};

/// The most rows that a model is fitted on.
const SAMPLE: usize = 20_000;

/// Rows grouped at every scale.
pub struct Clustering {
    /// Each row's meaning: a unit vector, or zero if it shares no word with another row.
    pub points: Vec<Point>,
    /// The finest groups.
    pub groups: Groups,
    /// How the groups merge into one. Its leaves are the groups.
    pub tree: Tree,
}

/// Puts the rows into at most `most_groups` groups, and merges those.
pub fn cluster(rows: &Rows, most_groups: usize) -> Clustering {
    cluster_points(embed(rows), most_groups)
}

/// As [`cluster`], for rows that are already embedded.
pub fn cluster_points(points: Vec<Point>, most_groups: usize) -> Clustering {
    let groups = group(&points, most_groups);
    let tree = Tree::merging(&groups.centres, &groups.sizes);
    Clustering { points, groups, tree }
}

/// Puts points into at most `most` groups, along the dense regions that they form.
pub fn group(points: &[Point], most: usize) -> Groups {
    let sample: Vec<Point> = spread(points.len(), SAMPLE).map(|row| points[row]).collect();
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
