//! Average-link merging of groups.

use super::{add_scaled, dot, normalise};

/// Two branches of a [`Tree`] becoming one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merge {
    /// The branches that merge.
    pub parts: [usize; 2],
    /// The mean cosine between a group of one and a group of the other.
    pub similarity: f32,
}

/// A binary tree. Branches under `leaves` are the groups, and branch `leaves + i` is merge `i`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tree {
    /// How many groups there are.
    pub leaves: usize,
    /// In the order that they were made.
    pub merges: Vec<Merge>,
}

impl Tree {
    /// Merges some hundreds of groups, given how similar each two are. `bias` is given two branches'
    /// shares of all the points, and is added to their similarity to decide which merge next.
    pub fn new(
        mut similarity: Vec<Vec<f32>>,
        sizes: &[u32],
        bias: impl Fn(f32, f32) -> f32,
    ) -> Self {
        let total = sizes.iter().sum::<u32>() as f32;
        let mut weights: Vec<f32> = sizes.iter().map(|&size| size as f32 / total).collect();
        let mut branches: Vec<usize> = (0..sizes.len()).collect();
        let mut open = branches.clone();
        let mut tree = Self { leaves: sizes.len(), merges: Vec::new() };
        while open.len() > 1 {
            let (mut strongest, mut a, mut b) = (f32::MIN, open[0], open[1]);
            for (at, &first) in open.iter().enumerate() {
                for &second in &open[at + 1..] {
                    let pull = similarity[first][second] + bias(weights[first], weights[second]);
                    if pull > strongest {
                        (strongest, a, b) = (pull, first, second);
                    }
                }
            }
            let parts = [branches[a], branches[b]];
            branches[a] = tree.branch_count();
            tree.merges.push(Merge { parts, similarity: similarity[a][b] });
            open.retain(|&other| other != b);
            for &other in &open {
                let sum = weights[a] * similarity[a][other] + weights[b] * similarity[b][other];
                similarity[a][other] = sum / (weights[a] + weights[b]);
                similarity[other][a] = similarity[a][other];
            }
            weights[a] += weights[b];
        }
        tree
    }

    /// How many leaves and merges there are. The last is the root.
    pub fn branch_count(&self) -> usize {
        self.leaves + self.merges.len()
    }

    /// The merge that made a branch; none for a leaf.
    pub fn merge(&self, branch: usize) -> Option<&Merge> {
        self.merges.get(branch.checked_sub(self.leaves)?)
    }

    /// The groups in a branch.
    pub fn leaves_under(&self, branch: usize) -> Vec<usize> {
        match self.merge(branch) {
            Some(merge) => merge.parts.iter().flat_map(|&part| self.leaves_under(part)).collect(),
            None => vec![branch],
        }
    }
}

/// The cosine between each two groups' centres, as seen from the mean of all: what every group
/// has makes no two of them alike.
pub fn cosines<const N: usize>(centres: &[[f32; N]], sizes: &[u32]) -> Vec<Vec<f32>> {
    let total = sizes.iter().sum::<u32>() as f32;
    let mut mean = [0.0; N];
    centres
        .iter()
        .zip(sizes)
        .for_each(|(centre, &size)| add_scaled(&mut mean, size as f32 / total, centre));
    let direction = |mut centre: [f32; N]| {
        add_scaled(&mut centre, -1.0, &mean);
        normalise(centre)
    };
    let directions: Vec<[f32; N]> = centres.iter().copied().map(direction).collect();
    let mut cosines = vec![vec![0.0; directions.len()]; directions.len()];
    for (a, first) in directions.iter().enumerate() {
        for (b, second) in directions[..=a].iter().enumerate() {
            cosines[a][b] = dot(first, second);
            cosines[b][a] = cosines[a][b];
        }
    }
    cosines
}
