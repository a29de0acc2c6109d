//! Meaning from words: a ridge regression, fitted on the texts that the encoder read.
//!
//! It gives a vector to every other text, and corrects an opening's by the rest of its text. The
//! latent coordinates explain what they can, which leaves the words a problem that a few steps solve.

use super::gram::{gram, solved};
use super::latent::DIMENSIONS;
use super::matrix::{project, scatter};
use super::{Dense, add_scaled, dot};
use crate::meaning::WIDTH;
use crate::parallel;

const LATENT_PENALTY: f32 = 25.0;
const WORD_PENALTY: f32 = 0.7;
/// Steps of conjugate gradients.
const STEPS: usize = 4;
/// Coordinates are fitted this many at a time, so that the words' vectors stay in the cache.
const STRIP: usize = DIMENSIONS;
/// Only the commonest words get a vector, which bounds the memory.
const MOST_WORDS: usize = 20_000;

/// A text's weighted words, and its latent coordinates.
pub(super) type Features<'a> = (&'a [(u32, f32)], &'a [f32]);

pub(super) struct Ridge(Vec<Strip>);

/// What each word and each latent coordinate adds to [`STRIP`] coordinates of a text's vector.
struct Strip {
    words: Dense,
    latent: Dense,
}

impl Ridge {
    pub fn fit(texts: &[Features], words: usize, targets: &Dense) -> Self {
        let points = Dense::of(DIMENSIONS, texts.iter().map(|text| text.1));
        let mut squares = gram(&points, &points, texts.len());
        (0..DIMENSIONS).for_each(|at| squares[at][at] += LATENT_PENALTY);
        Self(parallel::map(WIDTH / STRIP, |strip| {
            let own = targets.iter().map(|target| &target[strip * STRIP..][..STRIP]);
            let mut left = Dense::of(STRIP, own);
            let latent = solved(&squares, &gram(&points, &left, texts.len()));
            (0..texts.len()).for_each(|at| add_latent(&mut left[at], -1.0, &points[at], &latent));
            Strip { words: fit_words(texts, words.min(MOST_WORDS), left), latent }
        }))
    }

    /// Sets the last [`WIDTH`] coordinates of each vector whose text has features.
    pub fn predict(&self, texts: &[Option<Features>], vectors: &mut Dense) {
        for (strip, start) in self.0.iter().zip((vectors.width() - WIDTH..).step_by(STRIP)) {
            vectors.update(|at, vector| {
                let Some((words, latent)) = texts[at] else { return };
                let part = &mut vector[start..][..STRIP];
                project(words, &strip.words, part);
                add_latent(part, 1.0, latent, &strip.latent);
            });
        }
    }
}

#[inline(never)]
fn add_latent(vector: &mut [f32], sign: f32, coordinates: &[f32], axes: &Dense) {
    let mut sum = [0.0; STRIP];
    for (&coordinate, axis) in coordinates.iter().zip(axes.flat().as_chunks::<STRIP>().0) {
        add_scaled(&mut sum, coordinate, axis);
    }
    add_scaled(vector, sign, &sum);
}

/// Solves the dual problem, with a weight for each text.
fn fit_words(texts: &[Features], words: usize, mut residual: Dense) -> Dense {
    let (mut fitted, mut moved) = (Dense::zeros(words, STRIP), Dense::zeros(words, STRIP));
    let (mut direction, mut image) = (residual.clone(), residual.clone());
    let mut error = dot(residual.flat(), residual.flat());
    for _ in 0..STEPS {
        if error < 1e-6 {
            break;
        }
        moved.flat_mut().fill(0.0);
        texts.iter().zip(direction.iter()).for_each(|(text, it)| scatter(text.0, it, &mut moved));
        texts.iter().enumerate().for_each(|(at, text)| project(text.0, &moved, &mut image[at]));
        add_scaled(image.flat_mut(), WORD_PENALTY, direction.flat());
        let step = error / dot(direction.flat(), image.flat());
        add_scaled(fitted.flat_mut(), step, moved.flat());
        add_scaled(residual.flat_mut(), -step, image.flat());
        let before = std::mem::replace(&mut error, dot(residual.flat(), residual.flat()));
        for (own, left) in direction.flat_mut().iter_mut().zip(residual.flat()) {
            *own = left + error / before * *own;
        }
    }
    fitted
}
