//! Rows as unit vectors of word weights.

use super::{Dense, Rows, add_scaled};
use crate::base::lists::Lists;

/// Rare words say more of a subject than plain inverse frequency allows.
const RARITY_POWER: f32 = 1.6;

/// Sublinear TF-IDF over the words that two rows or more share.
pub struct Matrix {
    /// Each row's columns and weights.
    pub(super) rows: Lists<(u32, f32)>,
    pub(super) columns: usize,
}

impl Matrix {
    /// Weighs the rows' words, in the memory that they came in, by their rarity in `sample`.
    pub fn new(rows: Rows, sample: &[u32]) -> Self {
        let total = sample.len() as f32;
        let mut frequencies = vec![0u32; rows.word_count()];
        for &(word, _) in sample.iter().flat_map(|&row| rows.row(row as usize)) {
            frequencies[word as usize] += 1;
        }
        // The commonest words come first, so that the columns most in use stay in the cache.
        let mut shared: Vec<usize> =
            (0..frequencies.len()).filter(|&word| frequencies[word] >= 2).collect();
        shared.sort_by_key(|&word| std::cmp::Reverse(frequencies[word]));
        let mut words = vec![None; frequencies.len()];
        let mut columns = 0;
        for alike in shared.chunk_by(|&a, &b| frequencies[a] == frequencies[b]) {
            let rarity = libm::logf((total + 1.0) / frequencies[alike[0]] as f32);
            let rarity = libm::powf(rarity, RARITY_POWER);
            for &word in alike {
                words[word] = Some((columns, rarity));
                columns += 1;
            }
        }

        let sublinear: [f32; 64] = std::array::from_fn(|less| 1.0 + libm::logf(less as f32 + 1.0));
        let weigh = |(word, count): (u32, u32)| {
            let (column, rarity) = words[word as usize]?;
            Some((column, rarity * sublinear[(count as usize).min(sublinear.len()) - 1]))
        };
        let is_shared = |(word, _): &&(u32, u32)| words[*word as usize].is_some();
        let lengths: Vec<usize> =
            (0..rows.len()).map(|at| rows.row(at).iter().filter(is_shared).count()).collect();
        let mut weights: Vec<_> = rows.into_entries().into_iter().filter_map(weigh).collect();
        let mut rest = &mut weights[..];
        for row in lengths.iter().filter_map(|&length| rest.split_off_mut(..length)) {
            let scale = 1.0 / row.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
            row.iter_mut().for_each(|(_, weight)| *weight *= scale);
        }
        Self { rows: Lists::cut(weights, &lengths), columns: columns as usize }
    }
}

/// Floats are summed this many at a time, which fit in the registers.
const STRIP: usize = 32;

/// Sets `sum` to that of a row's words' vectors, by their weights. Words past the last vector are
/// passed over.
#[inline(never)]
pub(super) fn project(row: &[(u32, f32)], words: &Dense, sum: &mut [f32]) {
    for (strip, sum) in sum.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
        let mut total = [0.0; STRIP];
        for &(column, weight) in row.iter().filter(|it| (it.0 as usize) < words.len()) {
            add_scaled(&mut total, weight, &words[column as usize].as_chunks::<STRIP>().0[strip]);
        }
        *sum = total;
    }
}

/// The reverse of [`project`]: adds a row's vector to those of its words.
#[inline(never)]
pub(super) fn scatter(row: &[(u32, f32)], vector: &[f32], words: &mut Dense) {
    let known = words.len();
    for &(column, weight) in row.iter().filter(|it| (it.0 as usize) < known) {
        add_scaled(&mut words[column as usize], weight, vector);
    }
}
