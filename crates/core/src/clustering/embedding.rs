//! Latent semantic analysis by subspace iteration: rows that use related words end up close.

use super::{DIMENSIONS, Point, Rows, SAMPLE, add_scaled, normalise, spread};
use crate::random::Random;

/// Multiplications by the rows' similarity matrix before the last one.
const ITERATIONS: usize = 2;

/// Each row as a unit vector, or as zero if it shares no telling word with another row.
pub fn embed(rows: &Rows) -> Vec<Point> {
    let sample = spread(rows.len(), SAMPLE);
    let weights = Weights::new(rows, sample.clone());
    let matrix: Vec<Vec<(u32, f32)>> = sample.map(|row| weights.apply(rows.row(row))).collect();

    let mut random = Random::new(1);
    let mut basis: Vec<Point> =
        matrix.iter().map(|_| std::array::from_fn(|_| random.fraction() - 0.5)).collect();
    let mut words = word_vectors(&matrix, &basis, weights.columns);
    let mut images: Vec<Point> = matrix.iter().map(|row| project(row, &words)).collect();
    for _ in 0..ITERATIONS {
        let whitener = Whitener::new(&images, &images);
        basis = images.iter().map(|image| whitener.apply(image)).collect();
        words = word_vectors(&matrix, &basis, weights.columns);
        images = matrix.iter().map(|row| project(row, &words)).collect();
    }
    // The words' Gram matrix equals this much smaller product.
    let whitener = Whitener::new(&basis, &images);
    if rows.len() > SAMPLE {
        images = (0..rows.len()).map(|at| project(&weights.apply(rows.row(at)), &words)).collect();
    }
    images.iter_mut().for_each(|image| *image = normalise(whitener.apply(image)));
    images
}

/// Sublinear TF-IDF over the words that two rows or more share.
struct Weights {
    /// Each word's column and inverse row frequency.
    words: Vec<Option<(u32, f32)>>,
    columns: usize,
    sublinear: [f32; 64],
}

impl Weights {
    fn new(rows: &Rows, sample: impl ExactSizeIterator<Item = usize>) -> Self {
        let total = sample.len() as f32;
        let mut frequencies = vec![0u32; rows.word_count()];
        for &(word, _) in sample.flat_map(|row| rows.row(row)) {
            frequencies[word as usize] += 1;
        }
        let mut columns = 0;
        let weigh = |&frequency: &u32| {
            (frequency >= 2).then(|| {
                columns += 1;
                (columns - 1, libm::logf((total + 1.0) / frequency as f32))
            })
        };
        let words = frequencies.iter().map(weigh).collect();
        let sublinear = std::array::from_fn(|less| 1.0 + libm::logf(less as f32 + 1.0));
        Self { words, columns: columns as usize, sublinear }
    }

    fn apply(&self, row: &[(u32, u32)]) -> Vec<(u32, f32)> {
        let mut weighted = Vec::with_capacity(row.len());
        weighted.extend(row.iter().filter_map(|&(word, count)| {
            let (column, rarity) = self.words[word as usize]?;
            Some((column, rarity * self.sublinear[(count as usize).min(self.sublinear.len()) - 1]))
        }));
        let length = weighted.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
        weighted.iter_mut().for_each(|(_, weight)| *weight /= length);
        weighted
    }
}

fn word_vectors(matrix: &[Vec<(u32, f32)>], basis: &[Point], columns: usize) -> Vec<Point> {
    let mut words = vec![[0.0; DIMENSIONS]; columns];
    for (row, point) in matrix.iter().zip(basis) {
        for &(column, weight) in row {
            add_scaled(&mut words[column as usize], weight, point);
        }
    }
    words
}

fn project(row: &[(u32, f32)], words: &[Point]) -> Point {
    let mut sum = [0.0; DIMENSIONS];
    for &(column, weight) in row {
        add_scaled(&mut sum, weight, &words[column as usize]);
    }
    sum
}

/// The linear map that turns a Gram matrix into the identity, dropping dependent directions.
struct Whitener(Vec<Point>);

impl Whitener {
    /// For the Gram matrix `left` transposed times `right`.
    fn new(left: &[Point], right: &[Point]) -> Self {
        let mut gram = vec![[0.0; DIMENSIONS]; DIMENSIONS];
        for (left, right) in left.chunks(64).zip(right.chunks(64)) {
            for (at, total) in gram.iter_mut().enumerate() {
                let mut sum = [0.0; DIMENSIONS];
                left.iter().zip(right).for_each(|(a, b)| add_scaled(&mut sum, a[at], b));
                add_scaled(total, 1.0, &sum);
            }
        }
        // Gram-Schmidt on the unit vectors, with `gram` as the inner product.
        let mut axes: Vec<([f64; DIMENSIONS], [f64; DIMENSIONS])> = Vec::new();
        for at in 0..DIMENSIONS {
            let mut axis = [0.0; DIMENSIONS];
            axis[at] = 1.0;
            let mut image = gram[at].map(f64::from);
            for (earlier, earlier_image) in &axes {
                for other in 0..DIMENSIONS {
                    axis[other] -= earlier_image[at] * earlier[other];
                    image[other] -= earlier_image[at] * earlier_image[other];
                }
            }
            if image[at] > 1e-4 * f64::from(gram[at][at]) && gram[at][at] > 0.0 {
                let length = image[at].sqrt();
                axes.push((axis.map(|value| value / length), image.map(|value| value / length)));
            }
        }
        let row = |at: usize| {
            std::array::from_fn(|to| axes.get(to).map_or(0.0, |(axis, _)| axis[at] as f32))
        };
        Self((0..DIMENSIONS).map(row).collect())
    }

    fn apply(&self, point: &Point) -> Point {
        let mut sum = [0.0; DIMENSIONS];
        point.iter().zip(&self.0).for_each(|(&scale, row)| add_scaled(&mut sum, scale, row));
        sum
    }
}
