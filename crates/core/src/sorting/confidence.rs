//! From how far a class leads the others to the chance that it is right.

use super::learn::{Lesson, Model};
use super::weights::{median, top};

/// One example in this many is held back to be guessed.
const FOLDS: usize = 4;
/// More folds are tried until this many examples have been guessed.
const ENOUGH: usize = 90;
/// Fewer examples than this say less than the rule for names does.
const TOO_FEW: usize = 20;
/// Among this many documents of a class, no one of them matters.
const AMPLE: usize = 100;
const SOFTNESS: f32 = 20.0;
/// No guess is as good as a person's word.
const SUREST: f32 = 0.99;

/// A logistic curve over a lead.
pub(super) struct Calibration {
    /// The lead that counts as 1.
    unit: f32,
    slope: f32,
    intercept: f32,
    ceiling: f32,
}

impl Calibration {
    pub fn of(lesson: &Lesson, model: &Model) -> Self {
        if model.is_taught && lesson.examples.len() >= TOO_FEW {
            return Self::measured(lesson);
        }
        // With nothing to check against, the usual lead tells how well the names suit the texts.
        let scores = model.weights.scores_of(&Vec::from_iter(&lesson.unknown));
        let usual = median(scores.iter().map(|scores| lead(scores, top(scores))).collect());
        if lesson.shape.meanings == 0 {
            // Words alone never earn 0.9.
            return Self {
                unit: 2.5 * usual.max(0.02),
                slope: 2.8,
                intercept: -1.0,
                ceiling: SUREST,
            };
        }
        let fit = libm::tanhf(2.0 * usual).min(0.5);
        // A long document's many words pull a small class towards itself, which inflates its lead.
        let is_inflated =
            lesson.shape.word_length > 1.0 && scores.len() < AMPLE * lesson.shape.classes;
        let doubt = if is_inflated { 2.0 } else { 0.0 };
        // Where names suit poorly, even a clear lead is often that of the wrong name.
        Self { unit: 0.5, slope: 4.4, intercept: 11.5 * fit - 6.3 - doubt, ceiling: 0.47 + fit }
    }

    pub fn chance(&self, scores: &[f32], class: usize) -> f32 {
        self.at(libm::tanhf(lead(scores, class) / self.unit)).min(self.ceiling)
    }

    fn at(&self, x: f32) -> f32 {
        1.0 / (1.0 + libm::expf(-self.slope * x - self.intercept))
    }

    /// From examples that the model was not shown.
    fn measured(lesson: &Lesson) -> Self {
        let mut counts = vec![0; lesson.shape.classes];
        let fold_of = |&(_, class): &(_, usize)| {
            counts[class] += 1;
            (counts[class] + class) % FOLDS
        };
        let folds: Vec<usize> = lesson.examples.iter().map(fold_of).collect();
        let mut trials = Vec::new();
        for fold in 0..FOLDS {
            if trials.len() >= ENOUGH {
                break;
            }
            let model = lesson.learn(&|at| folds[at] != fold);
            for ((row, class), _) in lesson.examples.iter().zip(&folds).filter(|it| *it.1 == fold) {
                let scores = model.weights.scores(row);
                trials.push((lead(&scores, top(&scores)), top(&scores) == *class));
            }
        }
        let unit = 2.0 * median(trials.iter().map(|trial| trial.0).collect()).max(0.03);
        trials.iter_mut().for_each(|trial| trial.0 = libm::tanhf(trial.0 / unit));
        Self::fitted(unit, &trials)
    }

    /// Newton's method, drawn a little towards a cautious curve.
    fn fitted(unit: f32, trials: &[(f32, bool)]) -> Self {
        const CAUTIOUS: [f32; 2] = [5.0, -1.0];
        const STIFFNESS: [f32; 2] = [0.3, 0.5];
        let mut curve = Self { unit, slope: 0.0, intercept: 0.0, ceiling: SUREST };
        for _ in 0..20 {
            let mut by_slope = STIFFNESS[0] * (CAUTIOUS[0] - curve.slope);
            let mut by_intercept = STIFFNESS[1] * (CAUTIOUS[1] - curve.intercept);
            let ([mut xx, mut ones], mut xs) = (STIFFNESS, 0.0);
            for &(x, is_right) in trials {
                let chance = curve.at(x);
                let (error, weight) =
                    (f32::from(u8::from(is_right)) - chance, chance * (1.0 - chance));
                (by_slope, by_intercept) = (by_slope + error * x, by_intercept + error);
                (xx, xs, ones) = (xx + weight * x * x, xs + weight * x, ones + weight);
            }
            let determinant = xx * ones - xs * xs;
            curve.slope += (ones * by_slope - xs * by_intercept) / determinant;
            curve.intercept += (xx * by_intercept - xs * by_slope) / determinant;
        }
        curve
    }
}

/// A class's score less that of its rivals, of which several near ones count for more than one.
pub(super) fn lead(scores: &[f32], class: usize) -> f32 {
    let rivals = || scores.iter().enumerate().filter(|it| it.0 != class).map(|it| *it.1);
    let Some(nearest) = rivals().reduce(f32::max) else { return scores[class] };
    let crowd: f32 = rivals().map(|score| libm::expf(SOFTNESS * (score - nearest))).sum();
    scores[class] - nearest - libm::logf(crowd) / SOFTNESS
}
