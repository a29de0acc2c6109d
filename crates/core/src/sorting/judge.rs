//! The last word on a document, once the model has been seen to sort all the others.

use super::aptness::Aptness;
use super::confidence::lead;
use super::learn::{Lesson, Model};
use super::margins;
use super::space::Row;
use super::weights::{Weights, median, top};
use crate::base::ranking::best;

/// This share of each class's guesses, the surest, teach a support vector machine. It has this share
/// of the say. Unlike a centre, it learns which words tell a class from its neighbours.
const SURE: f32 = 0.6;
const SAY: f32 = 0.3;
/// A document that is far from a class's name still fits it, if it has this share of the likeness to
/// the class's other documents that those usually have: a match report need not be like "Sport".
const KINSHIP: f32 = 0.65;
/// From words alone, a class that has only a name needs this share of its documents to use a word of
/// it. Otherwise it keeps only those that do.
const LEAST_USAGE: f32 = 0.05;
/// With fewer guesses than this for each class, they teach nothing.
const FEWEST: usize = 4;

pub(super) struct Judge<'a> {
    model: &'a Model,
    weights: Weights,
    /// Each class's centre, less the least score that a fitting document has.
    kin: Option<Weights>,
    /// The words of the names, and by class whether a document must have one.
    unproven: Option<(Weights, Vec<bool>)>,
}

impl<'a> Judge<'a> {
    pub fn of(lesson: &Lesson, model: &'a Model) -> Self {
        let judge = Self::taught_by_guesses(lesson, model);
        let unproven = (lesson.shape.meanings == 0).then(|| unproven(lesson, &judge.weights));
        Self { unproven, ..judge }
    }

    fn taught_by_guesses(lesson: &Lesson, model: &'a Model) -> Self {
        let (shape, weights) = (lesson.shape, model.weights.clone());
        if lesson.unknown.len() <= lesson.examples.len().max(FEWEST * shape.classes) {
            return Self { model, weights, kin: None, unproven: None };
        }
        let fitting: Vec<&Row> = lesson.unknown.iter().filter(|row| model.fits(row)).collect();
        let mut guesses = vec![Vec::new(); shape.classes];
        for (row, scores) in fitting.iter().copied().zip(weights.scores_of(&fitting)) {
            guesses[top(&scores)].push((lead(&scores, top(&scores)), row));
        }
        guesses.iter_mut().for_each(|own| own.sort_by(|a, b| b.0.total_cmp(&a.0)));
        let taught = |share: f32| -> Vec<(&Row, usize)> {
            let surest = guesses.iter().zip(0..).flat_map(|(own, class)| {
                let count = (share * own.len() as f32).ceil() as usize;
                own[..count].iter().map(move |&(_, row)| (row, class))
            });
            lesson.examples.iter().map(|(row, class)| (row, *class)).chain(surest).collect()
        };

        let mut kin = Weights::centres(shape, taught(1.0).into_iter().map(|it| (it.0, it.1, 1.0)));
        let least = |(own, class): (&Vec<(f32, &Row)>, usize)| {
            -KINSHIP * median(own.iter().map(|(_, row)| kin.scores(row)[class]).collect())
        };
        kin.bias = guesses.iter().zip(0..).map(least).collect();
        let weights = weights.towards(&margins::train(shape, &taught(SURE)), |_| SAY);
        Self { model, weights, kin: Some(kin), unproven: None }
    }

    /// None if the row fits nothing.
    pub fn class(&self, row: &Row, aptness: Option<&Aptness>) -> Option<usize> {
        let scores = self.weights.scores(row).into_iter().zip(0..);
        let allowed = scores.filter(|&(_, class)| aptness.is_none_or(|it| it.allows(class)));
        let class = best(allowed, 1).first()?.1;
        if let Some((names, is_unproven)) = &self.unproven
            && is_unproven[class]
            && names.scores(row)[class] <= 0.0
        {
            return None;
        }
        let is_kin = |kin: &Weights| kin.scores(row)[class] > 0.0;
        (aptness.is_some_and(|it| it.is_plain(class))
            || self.model.fits(row)
            || self.kin.as_ref().is_some_and(is_kin))
        .then_some(class)
    }
}

fn unproven(lesson: &Lesson, weights: &Weights) -> (Weights, Vec<bool>) {
    let names = Weights::sums(lesson.shape, lesson.names.iter().map(|it| (&it.0, it.1, 1.0)));
    let rows = Vec::from_iter(&lesson.unknown);
    let mut shortfalls = vec![0.0; lesson.shape.classes];
    for (scores, uses) in weights.scores_of(&rows).iter().zip(names.scores_of(&rows)) {
        let class = top(scores);
        shortfalls[class] += LEAST_USAGE - f32::from(u8::from(uses[class] > 0.0));
    }
    lesson.examples.iter().chain(&lesson.remembered).for_each(|it| shortfalls[it.1] = 0.0);
    (names, shortfalls.into_iter().map(|shortfall| shortfall > 0.0).collect())
}
