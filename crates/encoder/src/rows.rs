//! The steps that work on one token's row of numbers at a time.

use crate::WIDTH;
use crate::floats::{Floats, LANES, ROUNDER, each_lane, keep_turns_apart};

/// How many [`Floats`] make a token's row.
pub const ROW: usize = WIDTH / LANES;
/// A kernel works on whole tiles, so it may read this many rows past the last.
pub const SPARE_ROWS: usize = 8;

/// Rows in eight bits. Each has its own scale, so that no token affects another text.
#[derive(Default)]
pub struct Rounded {
    pub values: Vec<[i8; LANES]>,
    pub scales: Vec<f32>,
    /// Of each row's values.
    pub sums: Vec<i32>,
}

/// Makes `rounded` hold the rows, which have `depth` numbers each.
#[inline(always)]
pub fn round(rows: &[Floats], depth: usize, rounded: &mut Rounded) {
    let length = depth / LANES;
    let needed = rows.len() + SPARE_ROWS * length;
    rounded.values.resize(needed.max(rounded.values.len()), [0; LANES]);
    rounded.scales.clear();
    rounded.sums.clear();
    for (row, bytes) in rows.chunks_exact(length).zip(rounded.values.chunks_exact_mut(length)) {
        let mut largest = Floats::splat(1e-20);
        for values in row {
            keep_turns_apart();
            largest = largest.max(values.abs());
        }
        let largest = largest.largest();
        let factor = Floats::splat(127.0 / largest);
        let mut sum = Floats::ZERO;
        for (values, bytes) in row.iter().zip(bytes) {
            keep_turns_apart();
            let whole = *values * factor + Floats::splat(ROUNDER);
            sum = sum + (whole - Floats::splat(ROUNDER));
            *bytes = each_lane!(lane => whole.0[lane].to_bits() as i8);
        }
        rounded.scales.push(largest / 127.0);
        rounded.sums.push(sum.sum() as i32);
    }
}

/// The gains and biases of a layer normalisation.
pub struct Norm {
    pub gains: Vec<Floats>,
    pub biases: Vec<Floats>,
}

/// Adds `changes` to `rows`, and gives each row the mean and spread that `norm` asks for.
#[inline(always)]
pub fn add_and_normalise(rows: &mut [Floats], changes: &[Floats], norm: &Norm) {
    for (row, change) in rows.chunks_exact_mut(ROW).zip(changes.chunks_exact(ROW)) {
        let mut sum = Floats::ZERO;
        for (values, change) in row.iter_mut().zip(change) {
            keep_turns_apart();
            *values = *values + *change;
            sum = sum + *values;
        }
        let mean = Floats::splat(sum.sum() / WIDTH as f32);
        let mut squares = Floats::ZERO;
        for values in row.iter() {
            keep_turns_apart();
            squares = squares + (*values - mean) * (*values - mean);
        }
        let factor = Floats::splat(1.0 / (squares.sum() / WIDTH as f32 + 1e-12).sqrt());
        for ((values, gain), bias) in row.iter_mut().zip(&norm.gains).zip(&norm.biases) {
            keep_turns_apart();
            *values = (*values - mean) * factor * *gain + *bias;
        }
    }
}

#[inline(always)]
pub fn activate(rows: &mut [Floats]) {
    for values in rows {
        keep_turns_apart();
        *values = values.gelu();
    }
}
