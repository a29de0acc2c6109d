//! Rows as unit vectors of word weights.

use super::{Groups, Rows, SAMPLE, add_scaled, normalise, spread};
use crate::base::lists::Lists;

/// Rare words say more of a subject than plain inverse frequency allows.
const RARITY_POWER: f32 = 1.6;
const COMMON_WORDS: usize = 4096;

/// Sublinear TF-IDF over the words that two rows or more share.
pub struct Matrix {
    /// Each row's columns and weights.
    pub(super) rows: Lists<(u32, f32)>,
    pub(super) columns: usize,
}

impl Matrix {
    /// Weighs the rows' words, in the memory that they came in.
    pub fn new(rows: Rows) -> Self {
        let sample = spread(rows.len(), SAMPLE);
        let total = sample.len() as f32;
        let mut frequencies = vec![0u32; rows.word_count()];
        for &(word, _) in sample.flat_map(|row| rows.row(row)) {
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

    /// Each group's use of the commonest words, flattened so that its manner of speaking counts
    /// beside its few loudest words.
    pub fn vocabularies(&self, groups: &Groups) -> Vec<[f32; COMMON_WORDS]> {
        let mut sums = vec![[0.0f32; COMMON_WORDS]; groups.sizes.len()];
        for (row, group) in self.rows.iter().zip(&groups.group_of) {
            let Some(group) = *group else { continue };
            for &(column, weight) in row.iter().filter(|(column, _)| *column < COMMON_WORDS as u32)
            {
                sums[group as usize][column as usize] += weight;
            }
        }
        for sum in &mut sums {
            sum.iter_mut().for_each(|weight| *weight = (*weight * weight.sqrt()).sqrt());
            *sum = normalise(*sum);
        }
        sums
    }
}

/// The sum of a row's words' vectors, by their weights.
#[inline]
pub(super) fn project<const N: usize>(row: &[(u32, f32)], words: &[[f32; N]]) -> [f32; N] {
    let mut sum = [0.0; N];
    for &(column, weight) in row {
        add_scaled(&mut sum, weight, &words[column as usize]);
    }
    sum
}
