//! Second thoughts about a few broad groups, using every word and not only the embedding.

use super::Matrix;
use super::matrix::project;
use super::point::greatest;

const ROUNDS: usize = 2;
const MOST_GROUPS: usize = 24;

impl Matrix {
    /// Moves each row to the group whose other rows are most like it, and gives one to each row
    /// that has none and shares a word. Groups are numbered under 24.
    pub fn regroup(&self, group_of: &mut [Option<u32>]) {
        let mut sums = vec![[0.0f32; MOST_GROUPS]; self.columns];
        for _ in 0..ROUNDS {
            sums.fill([0.0; MOST_GROUPS]);
            for (row, group) in self.rows.iter().zip(&*group_of) {
                let Some(group) = *group else { continue };
                row.iter()
                    .for_each(|&(column, weight)| sums[column as usize][group as usize] += weight);
            }
            let mut squares = [0.0f32; MOST_GROUPS];
            for sum in &sums {
                squares.iter_mut().zip(sum).for_each(|(square, value)| *square += value * value);
            }
            let scales = squares.map(|square| 1.0 / square.max(1e-6).sqrt());
            for (row, group) in self.rows.iter().zip(&mut *group_of) {
                let products = project(row, &sums);
                let mut cosines: [f32; MOST_GROUPS] =
                    std::array::from_fn(|at| products[at] * scales[at]);
                if let Some(own) = group.map(|own| own as usize) {
                    // Without the row itself, which would always vote to stay.
                    let square = squares[own] - 2.0 * products[own] + 1.0;
                    cosines[own] = (products[own] - 1.0) / square.max(1e-3).sqrt();
                }
                let best = greatest(&cosines);
                if cosines[best] > 1e-4 {
                    *group = Some(best as u32);
                }
            }
        }
    }
}
