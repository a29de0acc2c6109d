//! How well each general heading covers a cell's words.

use super::{Headings, Namer};
use crate::base::ranking::best;

/// A heading also covers what its subheadings do: "sports" covers "football", and so "striker".
const SUBHEADINGS: usize = 5;
const THROUGH_SUBHEADINGS: f32 = 0.72;
/// Cells are compared by this many of the fittest headings.
const SUBJECTS: usize = 512;

/// By heading: about the cosine between what it covers and these weighted lines of the table.
pub(super) fn cover(table: &Headings, words: &[(f32, usize)]) -> Vec<f32> {
    let mut cover = vec![0.0; table.fitness().len()];
    add_unit(table, words, 1.0, &mut cover);
    let floor = cover.iter().copied().fold(0.0, f32::max) / 3.0;
    let strong = (0..cover.len()).filter(|&heading| cover[heading] > floor);
    let weighed = strong.map(|at| (cover[at] * libm::expf(0.2 * table.fitness()[at]), at));
    let subheadings = best(weighed, SUBHEADINGS);
    add_unit(table, &subheadings, THROUGH_SUBHEADINGS, &mut cover);
    cover
}

fn add_unit(table: &Headings, words: &[(f32, usize)], scale: f32, cover: &mut [f32]) {
    let length = words.iter().map(|(weight, _)| weight * weight).sum::<f32>().sqrt();
    words.iter().for_each(|&(weight, word)| table.add_cover(word, scale * weight / length, cover));
}

impl Namer<'_> {
    /// Each cell's subject, as its cover by the most general headings. Cells on tennis and on
    /// cricket share few words, but have like subjects. None without the table.
    pub fn subjects(&self) -> Option<Vec<[f32; SUBJECTS]>> {
        let fitness = self.headings?.fitness();
        let weights: Vec<f32> =
            fitness.iter().take(SUBJECTS).map(|it| libm::expf(0.4 * it)).collect();
        let subject = |cover: &Vec<f32>| {
            std::array::from_fn(|at| weights.get(at).map_or(0.0, |weight| weight * cover[at]))
        };
        Some(self.covers.iter().map(subject).collect())
    }
}
