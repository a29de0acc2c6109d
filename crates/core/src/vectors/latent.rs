//! Latent semantic analysis by subspace iteration: texts that use related words end up close.

use super::matrix::{Matrix, project, scatter};
use super::{Dense, Panel, add_scaled};
use crate::parallel;
use crate::random::Random;

/// How many coordinates a text's words are reduced to.
pub const DIMENSIONS: usize = 64;
/// Multiplications by the rows' similarity matrix.
const ITERATIONS: usize = 4;
const HALF: usize = DIMENSIONS / 2;
/// So many rows are enough to keep the directions apart between iterations.
const ROWS_TO_WHITEN: usize = 1024;
const SHARD: usize = 256;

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

/// The first `rows` of `left` transposed, times those of `right`.
fn gram(left: &Dense, right: &Dense, rows: usize) -> Vec<[f32; DIMENSIONS]> {
    let [left, right] = [left, right].map(|it| it.flat().as_chunks::<DIMENSIONS>().0);
    let mut gram = vec![[0.0; DIMENSIONS]; DIMENSIONS];
    parallel::update(&mut gram, DIMENSIONS / 4, |first, totals| {
        for (left, right) in left[..rows.min(left.len())].chunks(64).zip(right.chunks(64)) {
            for (at, total) in (first..).zip(&mut *totals) {
                // Half a row's sums fit in the registers.
                for (half, total) in total.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
                    let mut sum = [0.0; HALF];
                    for (a, b) in left.iter().zip(right) {
                        add_scaled(&mut sum, a[at], &b.as_chunks::<HALF>().0[half]);
                    }
                    add_scaled(total, 1.0, &sum);
                }
            }
        }
    });
    gram
}

/// The points under the linear map that turns `gram` into the identity.
fn whitened(points: &Dense, gram: &[[f32; DIMENSIONS]]) -> Dense {
    let axes = Panel::new(axes(gram).iter().map(|axis| &axis[..]));
    let mut whitened = Dense::zeros(points.len(), DIMENSIONS);
    parallel::update(whitened.flat_mut(), SHARD * DIMENSIONS, |first, shard| {
        let own =
            (first..first + shard.len()).step_by(DIMENSIONS).map(|at| &points[at / DIMENSIONS]);
        shard.copy_from_slice(axes.products(own).flat());
    });
    whitened
}

/// Gram-Schmidt on the unit vectors, with `gram` as the inner product. Dependent ones become zero.
fn axes(gram: &[[f32; DIMENSIONS]]) -> Vec<[f32; DIMENSIONS]> {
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
    let mut axes: Vec<_> = axes.iter().map(|(axis, _)| axis.map(|it| it as f32)).collect();
    axes.resize(DIMENSIONS, [0.0; DIMENSIONS]);
    axes
}
