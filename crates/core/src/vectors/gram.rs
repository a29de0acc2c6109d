//! Gram matrices of latent coordinates, and the linear algebra that is done with them.

use super::latent::DIMENSIONS;
use super::{Dense, Panel, add_scaled};
use crate::parallel;

const HALF: usize = DIMENSIONS / 2;
const SHARD: usize = 256;

/// The first `rows` of `left` transposed, times those of `right`.
pub(super) fn gram(left: &Dense, right: &Dense, rows: usize) -> Vec<[f32; DIMENSIONS]> {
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
pub(super) fn whitened(points: &Dense, gram: &[[f32; DIMENSIONS]]) -> Dense {
    let axes = Panel::new(axes(gram).iter().map(|axis| &axis[..]));
    let mut whitened = Dense::zeros(points.len(), DIMENSIONS);
    parallel::update(whitened.flat_mut(), SHARD * DIMENSIONS, |first, shard| {
        let own =
            (first..first + shard.len()).step_by(DIMENSIONS).map(|at| &points[at / DIMENSIONS]);
        shard.copy_from_slice(axes.products(own).flat());
    });
    whitened
}

/// The inverse of `gram`, times `right`.
pub(super) fn solved(gram: &[[f32; DIMENSIONS]], right: &[[f32; DIMENSIONS]]) -> Dense {
    let mut solved = Dense::zeros(DIMENSIONS, DIMENSIONS);
    for axis in axes(gram) {
        let mut along = [0.0; DIMENSIONS];
        axis.iter().zip(right).for_each(|(&share, row)| add_scaled(&mut along, share, row));
        (0..DIMENSIONS).for_each(|row| add_scaled(&mut solved[row], axis[row], &along));
    }
    solved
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
