//! Latent semantic analysis by subspace iteration: rows that use related words end up close.

use super::matrix::project;
use super::{
    DIMENSIONS, Matrix, Panel, Point, SAMPLE, SHARD_POINTS, add_scaled, normalise, spread,
};
use crate::parallel;
use crate::random::Random;

/// Multiplications by the rows' similarity matrix.
const ITERATIONS: usize = 4;
const HALF: usize = DIMENSIONS / 2;

impl Matrix {
    /// Each row as a unit vector, or as zero if it shares no telling word with another row.
    pub fn embed(&self) -> Vec<Point> {
        let sample: Vec<&[(u32, f32)]> =
            spread(self.rows.len(), SAMPLE).map(|row| self.rows.get(row)).collect();
        let mut random = Random::new(1);
        let signs =
            |bits: u64| std::array::from_fn(|at| if bits >> at & 1 == 1 { 1.0 } else { -1.0 });
        let mut images: Vec<Point> = sample.iter().map(|_| signs(random.bits())).collect();
        let (mut basis, mut words) = (images.clone(), vec![[0.0; DIMENSIONS]; self.columns]);
        for iteration in 0..ITERATIONS {
            if iteration > 0 {
                std::mem::swap(&mut basis, &mut images);
                // This only keeps the directions apart, so some of the rows will do.
                let some: Vec<Point> = spread(basis.len(), 1024).map(|row| basis[row]).collect();
                Whitener::new(&some, &some).apply(&mut basis);
                words.fill([0.0; DIMENSIONS]);
            }
            sample.iter().zip(&basis).for_each(|(row, point)| scatter(row, point, &mut words));
            project_rows(&mut images, &|row| sample[row], &words);
        }
        // The words' Gram matrix equals this much smaller product.
        let whitener = Whitener::new(&basis, &images);
        if sample.len() < self.rows.len() {
            images = vec![[0.0; DIMENSIONS]; self.rows.len()];
            project_rows(&mut images, &|row| self.rows.get(row), &words);
        }
        whitener.apply(&mut images);
        images.iter_mut().for_each(|image| *image = normalise(*image));
        images
    }
}

#[inline(never)]
fn scatter(row: &[(u32, f32)], point: &Point, words: &mut [Point]) {
    row.iter().for_each(|&(column, weight)| add_scaled(&mut words[column as usize], weight, point));
}

fn project_rows<'a>(
    images: &mut [Point],
    row: &(dyn Fn(usize) -> &'a [(u32, f32)] + Sync),
    words: &[Point],
) {
    parallel::update(images, SHARD_POINTS, |first, images| {
        (first..).zip(images).for_each(|(at, image)| *image = project(row(at), words));
    });
}

/// The linear map that turns a Gram matrix into the identity, dropping dependent directions.
struct Whitener(Panel);

impl Whitener {
    /// For the Gram matrix `left` transposed times `right`.
    fn new(left: &[Point], right: &[Point]) -> Self {
        let mut gram = vec![[0.0; DIMENSIONS]; DIMENSIONS];
        parallel::update(&mut gram, DIMENSIONS / 4, |first, totals| {
            for (left, right) in left.chunks(64).zip(right.chunks(64)) {
                for (at, total) in (first..).zip(&mut *totals) {
                    // Half a point's sums fit in the registers.
                    for (half, total) in total.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
                        let mut sum = [0.0; HALF];
                        for (a, b) in left.iter().zip(right) {
                            add_scaled(&mut sum, a[at], &b.as_chunks().0[half]);
                        }
                        add_scaled(total, 1.0, &sum);
                    }
                }
            }
        });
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
        let mut axes: Vec<Point> = axes.iter().map(|(axis, _)| axis.map(|it| it as f32)).collect();
        axes.resize(DIMENSIONS, [0.0; DIMENSIONS]);
        Self(Panel::new(&axes))
    }

    fn apply(&self, points: &mut [Point]) {
        parallel::update(points, SHARD_POINTS, |_, points| {
            let mut products = Vec::new();
            for point in points {
                self.0.dots(point, &mut products);
                point.copy_from_slice(&products);
            }
        });
    }
}
