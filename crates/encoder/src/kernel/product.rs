//! The one matrix product, over whatever vectors an instruction set has.

use std::mem;

use crate::floats::{Floats, LANES, each_lane};
use crate::matrix::{Block, Matrix, OFFSET, STEP};
use crate::rows::{Rounded, SPARE_ROWS};

/// How many outputs one call works out.
pub const STRIP: usize = 64;

/// An instruction set's way to multiply four inputs by their weights for several outputs.
/// Every function needs that instruction set, and pointers to as much as it reads or writes.
pub trait Lanes {
    /// How many outputs one vector covers.
    const OUTPUTS: usize;
    type Bytes: Copy;
    /// Whole numbers, for which zeroed bytes are 0.
    type Sums: Copy;

    /// The four inputs, repeated for each output.
    unsafe fn inputs(four: *const i8) -> Self::Bytes;

    /// Four weights for each output.
    #[inline(always)]
    unsafe fn weights(first: *const u8) -> Self::Bytes {
        unsafe { first.cast::<Self::Bytes>().read() }
    }

    unsafe fn add_products(
        sums: Self::Sums,
        inputs: Self::Bytes,
        weights: Self::Bytes,
    ) -> Self::Sums;

    /// Starts to bring blocks into the cache.
    #[inline(always)]
    fn prefetch(_: &[Block]) {}

    /// Writes one number for each output.
    #[inline(always)]
    unsafe fn store(sums: Self::Sums, to: *mut i32) {
        unsafe { to.cast::<Self::Sums>().write_unaligned(sums) }
    }
}

/// Works out [`STRIP`] outputs from `first` on, for every row of `inputs`. A tile of `ROWS` rows by
/// `VECTORS` vectors of sums stays in registers while its inputs and weights go by.
///
/// # Safety
/// The processor must have the instructions of `L`.
#[inline(always)]
pub unsafe fn strip<L: Lanes, const ROWS: usize, const VECTORS: usize>(
    matrix: &Matrix,
    first: usize,
    inputs: &Rounded,
    outputs: &mut [Floats],
) {
    const { assert!(ROWS <= SPARE_ROWS && STRIP.is_multiple_of(VECTORS * L::OUTPUTS)) };
    let (depth, count, length) = (matrix.depth, inputs.scales.len(), matrix.scales.len());
    let tile_width = VECTORS * L::OUTPUTS;
    let width = tile_width.max(LANES);
    let share = (width * depth / 64).div_ceil(count.div_ceil(ROWS).max(8));
    let mut totals = [[0; STRIP]; ROWS];
    for first in (first..first + STRIP).step_by(width) {
        let weights = matrix.blocks[first * depth / 64..][..width * depth / 64].as_ptr();
        for top in (0..count).step_by(ROWS) {
            let rows = inputs.values.as_flattened()[top * depth..][..ROWS * depth].as_ptr();
            // The weights that come next are far from the processor, so a share is sent for now.
            let ahead = (first + width) * depth / 64 + top / ROWS * share;
            L::prefetch(matrix.blocks.get(ahead..ahead + share).unwrap_or_default());
            for left in (0..width).step_by(tile_width) {
                // SAFETY: the slices above hold all that the tile reads, and it is within `width`.
                unsafe {
                    let sums = tile::<L, ROWS, VECTORS>(rows, weights.cast(), left, depth);
                    for (sums, totals) in sums.iter().zip(&mut totals) {
                        for (vector, sums) in sums.iter().enumerate() {
                            L::store(*sums, totals.as_mut_ptr().add(left + vector * L::OUTPUTS));
                        }
                    }
                }
            }
            for (row, totals) in (top..count).zip(&totals) {
                let (excess, scale) = (OFFSET * inputs.sums[row], inputs.scales[row]);
                for (at, totals) in (first / LANES..).zip(totals[..width].as_chunks::<LANES>().0) {
                    let exact = Floats(each_lane!(lane => (totals[lane] - excess) as f32));
                    outputs[row * length + at] =
                        exact * Floats::splat(scale) * matrix.scales[at] + matrix.biases[at];
                }
            }
        }
    }
}

#[inline(always)]
#[allow(clippy::needless_range_loop)]
unsafe fn tile<L: Lanes, const ROWS: usize, const VECTORS: usize>(
    rows: *const i8,
    weights: *const u8,
    left: usize,
    depth: usize,
) -> [[L::Sums; VECTORS]; ROWS] {
    unsafe {
        let mut sums: [[L::Sums; VECTORS]; ROWS] = mem::zeroed();
        let mut loaded: [L::Bytes; VECTORS] = mem::zeroed();
        // Unrolled, this makes a browser load ahead and run out of registers.
        for step in 0..depth / STEP {
            for vector in 0..VECTORS {
                let output = left + vector * L::OUTPUTS;
                let start = output / LANES * LANES * depth + output % LANES * STEP;
                loaded[vector] = L::weights(weights.add(start + step * STEP * LANES));
            }
            for row in 0..ROWS {
                let inputs = L::inputs(rows.add(row * depth + step * STEP));
                for vector in 0..VECTORS {
                    sums[row][vector] = L::add_products(sums[row][vector], inputs, loaded[vector]);
                }
            }
        }
        sums
    }
}
