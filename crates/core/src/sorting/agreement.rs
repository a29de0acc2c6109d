//! How well documents that already have a class suit it.

use super::space::{Row, Space};
use super::weights::{Shape, Weights, chances};
use super::{Depth, Likeness, POOL, Reader, evenly};
use crate::base::ranking::best;
use crate::meaning::WIDTH;
use crate::{BuildError, DocId, Progress, parallel};

const WORDS_REMEMBERED: usize = 24;
/// The average of fewer documents would give too much of each away.
const FEWEST_REMEMBERED: usize = 5;
const SHARPNESSES: [f32; 7] = [4.0, 7.0, 12.0, 20.0, 35.0, 60.0, 100.0];

pub(crate) struct Agreement {
    /// For each document, the chance that the other documents would put it in or under its class.
    pub chances: Vec<f32>,
    /// By class.
    pub likenesses: Vec<Likeness>,
}

/// `known` is in a random order, and `above` has for each class those that it stands under.
pub(crate) fn agreement(
    reader: Reader,
    known: &[(DocId, usize)],
    above: &[Vec<usize>],
    depth: Depth,
    progress: Progress,
) -> Result<Agreement, BuildError> {
    let classes = above.len();
    let sample = evenly(known, classes, POOL);
    let depth = if sample.len() < known.len() { Depth::Words } else { depth };
    let documents: Vec<DocId> = sample.iter().map(|it| it.0).collect();
    let (space, rows) = Space::new(reader, depth, &documents, &[], &[], progress)?;
    let rows_by_class = rows.iter().zip(&sample).map(|(row, it)| (row, it.1, 1.0));
    let sums = Sums::new(space.shape(classes.max(1)), rows_by_class);
    let left_out =
        parallel::map(rows.len(), |at| sums.cosines(&rows[at], &|class| class == sample[at].1));
    let surprise = |sharpness: f32| -> f32 {
        let trials = left_out.iter().zip(&sample).take(1_000);
        trials.map(|(scores, it)| -libm::logf(chances(scores, sharpness)[it.1] + 0.01)).sum()
    };
    let surprises = SHARPNESSES.map(|sharpness| -surprise(sharpness));
    let sharpness = SHARPNESSES[super::weights::top(&surprises)];

    let sampled: rustc_hash::FxHashMap<DocId, usize> = documents.into_iter().zip(0..).collect();
    let chance = |at: usize| {
        let (document, class) = known[at];
        let scores = sampled.get(&document).map(|&at| left_out[at].clone());
        let scores = scores.unwrap_or_else(|| sums.cosines(&space.row(document), &|_| false));
        let is_inside =
            |(_, other): &(f32, usize)| *other == class || above[*other].contains(&class);
        let inside = chances(&scores, sharpness).into_iter().zip(0..).filter(is_inside);
        inside.map(|it| it.0).sum::<f32>().min(0.99)
    };
    let likeness = |class: usize| {
        let own: Vec<usize> = (0..sample.len()).filter(|&at| sample[at].1 == class).collect();
        if own.len() < FEWEST_REMEMBERED {
            return Likeness::default();
        }
        Likeness { words: shared_words(&space, &rows, &own), meaning: mean(reader, &space, &own) }
    };
    Ok(Agreement {
        chances: parallel::map(known.len(), chance),
        likenesses: parallel::map(classes, likeness),
    })
}

/// The sum of each class's rows.
pub(super) struct Sums {
    sums: Weights,
    squares: [Vec<f32>; 2],
}

impl Sums {
    pub fn new<'a>(shape: Shape, rows: impl IntoIterator<Item = (&'a Row, usize, f32)>) -> Self {
        let sums = Weights::sums(shape, rows);
        Self { squares: sums.squares(), sums }
    }

    /// A row's score against each sum, from which it is first taken if it `is_in` that class.
    pub fn cosines(&self, row: &Row, is_in: &dyn Fn(usize) -> bool) -> Vec<f32> {
        let Shape { classes, meanings, word_length, .. } = self.sums.shape;
        let ((meaning, words), mut total) = (row.split_at(meanings), vec![0.0; classes]);
        for ((part, length), squares) in
            [(meaning, 1.0), (words, word_length)].iter().zip(&self.squares)
        {
            let itself: f32 = part.iter().map(|it| it.1 * it.1).sum();
            for (class, mut product) in self.sums.scores(part).into_iter().enumerate() {
                let mut square = squares[class];
                if is_in(class) {
                    (square, product) = (square - 2.0 * product + itself, product - itself);
                }
                total[class] += length * product / square.max(0.01).sqrt();
            }
        }
        total
    }
}

fn shared_words(space: &Space, rows: &[Row], own: &[usize]) -> Vec<String> {
    let meanings = space.shape(1).meanings;
    let mut uses: Row = own.iter().flat_map(|&at| &rows[at][meanings..]).copied().collect();
    uses.sort_by_key(|it| it.0);
    let shared = uses.chunk_by(|a, b| a.0 == b.0).filter(|run| run.len() >= 2);
    let scored = shared.map(|run| (run.iter().map(|it| it.1).sum(), run[0].0 as usize));
    best(scored, WORDS_REMEMBERED).iter().map(|it| space.spelling(it.1).into()).collect()
}

fn mean(reader: Reader, space: &Space, own: &[usize]) -> String {
    let Some(meanings) = reader.meanings.filter(|_| space.has_meanings()) else {
        return String::new();
    };
    let mut sum = [0.0; WIDTH];
    for &at in own {
        sum.iter_mut().zip(&space.vectors[at]).for_each(|(sum, it)| *sum += it);
    }
    Likeness::spell(meanings.model(), &sum)
}
