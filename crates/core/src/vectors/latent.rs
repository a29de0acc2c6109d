//! Latent semantic analysis by subspace iteration: texts that use related words end up close.

use super::Dense;
use super::gram::{gram, whitened};
use super::matrix::{Matrix, project, scatter};
use crate::random::Random;

/// How many coordinates a text's words are reduced to.
pub const DIMENSIONS: usize = 64;
/// Multiplications by the rows' similarity matrix.
const ITERATIONS: usize = 4;
/// So many rows are enough to keep the directions apart between iterations.
const ROWS_TO_WHITEN: usize = 1024;

/// Each row as a unit vector, or as zero if it shares no telling word with another. It is fitted
/// on the rows of `sample`, and each row starts from its own seed.
pub(super) fn reduce(matrix: &Matrix, sample: &[u32], seeds: &[u64]) -> Dense {
    let row = |place: usize| matrix.rows.get(sample[place] as usize);
    let mut basis = Dense::filled(sample.len(), DIMENSIONS, |place, signs| {
        let bits = Random::new(seeds[sample[place] as usize]).bits();
        (0..)
            .zip(signs)
            .for_each(|(at, sign)| *sign = if bits >> at & 1 == 1 { 1.0 } else { -1.0 });
    });
    let (mut images, mut words) = (Dense::default(), Dense::default());
    for iteration in 0..ITERATIONS {
        if iteration > 0 {
            basis = whitened(&images, &gram(&images, &images, ROWS_TO_WHITEN));
        }
        words = Dense::zeros(matrix.columns, DIMENSIONS);
        basis.iter().enumerate().for_each(|(place, point)| scatter(row(place), point, &mut words));
        images =
            Dense::filled(sample.len(), DIMENSIONS, |at, image| project(row(at), &words, image));
    }
    let all = Dense::filled(matrix.rows.len(), DIMENSIONS, |at, image| {
        project(matrix.rows.get(at), &words, image);
    });
    // The words' Gram matrix equals this much smaller product.
    whitened(&all, &gram(&basis, &images, sample.len())).normalised()
}
