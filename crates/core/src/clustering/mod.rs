//! Rows of word counts in; points, groups and a tree of merges out.
//!
//! A row is whatever is being grouped: a document or a passage. The answer depends only on the
//! rows and their order. Models are fitted on a bounded sample, so time is linear in the rows.

mod embedding;
mod kmeans;
mod neighbours;
mod point;
mod rows;
mod tree;

pub use embedding::embed;
pub use kmeans::{Groups, partition};
pub use neighbours::smooth;
pub use point::{DIMENSIONS, Panel, Point, add_scaled, dot, normalise};
pub use rows::Rows;
pub use tree::{Merge, Tree};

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
    let groups = if points.len() <= SAMPLE {
        partition(&smooth(&points), most_groups)
    } else {
        let sample: Vec<Point> = spread(points.len(), SAMPLE).map(|row| points[row]).collect();
        let fitted = partition(&smooth(&sample), most_groups);
        Groups::around(&points, &Groups::of(&sample, fitted.group_of).centres)
    };
    let groups = Groups::of(&points, groups.group_of);
    let tree = Tree::merging(&groups.centres, &groups.sizes);
    Clustering { points, groups, tree }
}

/// At most `most` positions under `count`, evenly spaced and ascending.
pub fn spread(count: usize, most: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
    let taken = count.min(most);
    (0..taken).map(move |step| (step as u64 * count as u64 / taken as u64) as usize)
}

#[cfg(test)]
mod tests;
