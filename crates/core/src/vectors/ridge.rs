//! Meaning from words: a ridge regression, fitted on the texts that the encoder read.
//!
//! It gives a vector to every other text, and corrects an opening's by the rest of its text.

use super::latent::DIMENSIONS;
use super::matrix::{project, scatter};
use super::{Dense, add_scaled, dot};
use crate::meaning::WIDTH;
use crate::parallel;

const PENALTY: f32 = 0.7;
/// How much the latent coordinates count beside the words.
const LATENT_WEIGHT: f32 = 0.5;
/// Steps of conjugate gradients.
const STEPS: usize = 8;
/// Coordinates are fitted this many at a time, so that the words' vectors stay in the cache.
const STRIP: usize = 64;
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
        Self(parallel::map(WIDTH / STRIP, |strip| {
            let own = targets.iter().map(|target| &target[strip * STRIP..][..STRIP]);
            Strip::fit(texts, words.min(MOST_WORDS), Dense::of(STRIP, own))
        }))
    }

    pub fn predict(&self, text: Features, vector: &mut [f32]) {
        self.0.iter().zip(vector.chunks_mut(STRIP)).for_each(|(strip, it)| strip.predict(text, it));
    }
}

impl Strip {
    /// Solves the dual problem, with a weight for each text.
    fn fit(texts: &[Features], words: usize, mut residual: Dense) -> Self {
        let mut strip =
            Self { words: Dense::zeros(words, STRIP), latent: Dense::zeros(DIMENSIONS, STRIP) };
        let mut weights = Dense::zeros(texts.len(), STRIP);
        let (mut direction, mut image) = (residual.clone(), weights.clone());
        let mut error = dot(residual.flat(), residual.flat());
        for _ in 0..STEPS {
            if error < 1e-6 {
                break;
            }
            strip.gather(texts, &direction);
            texts.iter().enumerate().for_each(|(at, &text)| strip.predict(text, &mut image[at]));
            add_scaled(image.flat_mut(), PENALTY, direction.flat());
            let step = error / dot(direction.flat(), image.flat());
            add_scaled(weights.flat_mut(), step, direction.flat());
            add_scaled(residual.flat_mut(), -step, image.flat());
            let before = std::mem::replace(&mut error, dot(residual.flat(), residual.flat()));
            for (own, left) in direction.flat_mut().iter_mut().zip(residual.flat()) {
                *own = left + error / before * *own;
            }
        }
        strip.gather(texts, &weights);
        strip
    }

    fn gather(&mut self, texts: &[Features], weights: &Dense) {
        self.words.flat_mut().fill(0.0);
        self.latent.flat_mut().fill(0.0);
        for (&(words, latent), weight) in texts.iter().zip(weights.iter()) {
            scatter(words, weight, &mut self.words);
            for (at, coordinate) in latent.iter().enumerate() {
                add_scaled(&mut self.latent[at], LATENT_WEIGHT * coordinate, weight);
            }
        }
    }

    #[inline(never)]
    fn predict(&self, (words, latent): Features, vector: &mut [f32]) {
        project(words, &self.words, vector);
        latent.iter().zip(self.latent.iter()).for_each(|(&it, axis)| add_scaled(vector, it, axis));
    }
}
