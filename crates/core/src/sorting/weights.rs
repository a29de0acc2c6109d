//! A linear score for each class. Classes lie side by side, so that a row is read once for all.

use super::space::Row;
use crate::parallel;

/// Adding to one class alone costs as much as adding to this many side by side.
const SPARSE: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub classes: usize,
    pub columns: usize,
    /// How many of the first columns hold the meaning.
    pub meanings: usize,
    /// The length of a row's other columns.
    pub word_length: f32,
}

impl Shape {
    /// The score of a row against itself.
    pub fn square(self) -> f32 {
        self.word_length * self.word_length + if self.meanings > 0 { 1.0 } else { 0.0 }
    }
}

#[derive(Clone)]
pub(super) struct Weights {
    pub shape: Shape,
    /// By column, then by class.
    values: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Weights {
    pub fn zero(shape: Shape) -> Self {
        let Shape { classes, columns, .. } = shape;
        Self { shape, values: vec![0.0; classes * columns], bias: vec![0.0; classes] }
    }

    /// The sum of each class's rows, by their weights.
    pub fn sums<'a>(shape: Shape, rows: impl IntoIterator<Item = (&'a Row, usize, f32)>) -> Self {
        let mut sums = Self::zero(shape);
        rows.into_iter().for_each(|(row, class, weight)| sums.add_row(row, class, weight));
        sums
    }

    /// Each class's mean row, scaled like a row.
    pub fn centres<'a>(
        shape: Shape,
        rows: impl IntoIterator<Item = (&'a Row, usize, f32)>,
    ) -> Self {
        Self::sums(shape, rows).normalised()
    }

    pub fn add_row(&mut self, row: &Row, class: usize, weight: f32) {
        for (column, value) in entries(row) {
            self.values[column as usize * self.shape.classes + class] += weight * value;
        }
    }

    /// Adds a row to every class, by that class's weight.
    pub fn spread_row(&mut self, row: &Row, weights: &[f32]) {
        // Most examples concern only a few of many classes.
        let concerned = || weights.iter().enumerate().filter(|it| *it.1 != 0.0);
        if SPARSE * concerned().count() < weights.len() {
            return concerned().for_each(|(class, &weight)| self.add_row(row, class, weight));
        }
        for (column, value) in entries(row) {
            let own = &mut self.values[column as usize * weights.len()..][..weights.len()];
            own.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
        }
    }

    #[inline(never)]
    pub fn scores(&self, row: &[(u32, f32)]) -> Vec<f32> {
        let mut scores = self.bias.clone();
        for (column, value) in entries(row) {
            let weights = self.column(column as usize);
            scores.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += value * weight);
        }
        scores
    }

    pub fn scores_of(&self, rows: &[&Row]) -> Vec<Vec<f32>> {
        parallel::map(rows.len(), |at| self.scores(rows[at]))
    }

    pub fn column(&self, column: usize) -> &[f32] {
        &self.values[column * self.shape.classes..][..self.shape.classes]
    }

    /// Each class's squared length in the columns of the meaning, and in those of the words.
    pub fn squares(&self) -> [Vec<f32>; 2] {
        [0..self.shape.meanings, self.shape.meanings..self.shape.columns].map(|columns| {
            let mut squares = vec![0.0; self.shape.classes];
            for column in columns {
                squares.iter_mut().zip(self.column(column)).for_each(|(sum, it)| *sum += it * it);
            }
            squares
        })
    }

    /// Gives each class's meaning and words the lengths that a row's have.
    pub fn normalised(mut self) -> Self {
        let (Shape { classes, meanings, word_length, .. }, squares) = (self.shape, self.squares());
        let (meaning, words) = self.values.split_at_mut(meanings * classes);
        for ((part, length), squares) in
            [(meaning, 1.0), (words, word_length)].into_iter().zip(squares)
        {
            let factors: Vec<f32> =
                squares.iter().map(|sum| length / sum.sqrt().max(1e-9)).collect();
            for column in part.chunks_exact_mut(classes) {
                column.iter_mut().zip(&factors).for_each(|(value, factor)| *value *= factor);
            }
        }
        self
    }

    /// Moves each class that share of the way towards `other`.
    pub fn towards(mut self, other: &Self, share: impl Fn(usize) -> f32) -> Self {
        let shares: Vec<f32> = (0..self.shape.classes).map(share).collect();
        let own = self.values.chunks_exact_mut(shares.len()).chain([&mut self.bias[..]]);
        for (own, other) in
            own.zip(other.values.chunks_exact(shares.len()).chain([&other.bias[..]]))
        {
            for ((own, other), share) in own.iter_mut().zip(other).zip(&shares) {
                *own += share * (other - *own);
            }
        }
        self
    }
}

/// Without the zeros that stand for a meaning which the encoder has not read.
fn entries(row: &[(u32, f32)]) -> impl Iterator<Item = (u32, f32)> {
    let start = row.iter().position(|it| it.1 != 0.0).unwrap_or(row.len());
    row[start..].iter().copied()
}

/// Scores as chances that add up to 1.
pub(crate) fn chances(scores: &[f32], sharpness: f32) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds = |score: &f32| Some(sharpness * (score - top)).filter(|&log| log > -12.0);
    let mut chances: Vec<f32> = scores.iter().map(|it| odds(it).map_or(0.0, libm::expf)).collect();
    let total: f32 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}

/// The first class with the greatest score.
pub(crate) fn top(scores: &[f32]) -> usize {
    (1..scores.len()).fold(0, |best, class| if scores[class] > scores[best] { class } else { best })
}

pub(super) fn median(mut values: Vec<f32>) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
