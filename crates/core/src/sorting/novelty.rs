//! Subjects that a new batch has and the earlier documents lack.
//!
//! A new subject may lie close to an old one, so no single document shows it. What shows it is a
//! neighbourhood that holds new documents alone, where chance would have mixed old and new.

use super::space::{Row, Space};
use super::weights::{Shape, Weights, top};
use super::{Depth, Reader};
use crate::base::ranking::best;
use crate::{BuildError, DocId, Progress, parallel};

/// How many documents of each kind are looked at, and how many neighbourhoods are tried.
const SAMPLE: usize = 2_500;
const SEEDS: usize = 200;
const ROUNDS: usize = 3;
const SIZES: std::ops::Range<usize> = 6..200;
/// The share of new documents in a new subject's neighbourhood.
const PURITY: f32 = 0.97;
/// The log of how much likelier that must make it than chance does.
const EVIDENCE: f32 = 6.0;
/// This share of a group must be further from the old documents than those are from each other.
/// Less is a surge of an old subject.
const APART: f32 = 0.75;
const TESTED: usize = 30;

/// Groups of `new` documents, the clearest first. Both lists are in a random order.
pub(crate) fn new_groups(
    reader: Reader,
    old: &[DocId],
    new: &[DocId],
    depth: Depth,
    progress: Progress,
) -> Result<Vec<Vec<DocId>>, BuildError> {
    let (old, new) = (&old[..old.len().min(SAMPLE)], &new[..new.len().min(SAMPLE)]);
    if old.len().min(new.len()) < SIZES.start {
        return Ok(Vec::new());
    }
    let documents = [old, new].concat();
    let (space, rows) = Space::new(reader, depth, &documents, &[], &[], progress)?;
    let mixture = Mixture { space: &space, rows: rows.iter().collect(), old: old.len() };

    let seeds = (old.len()..rows.len()).take(SEEDS);
    let mut found: Vec<(f32, Vec<usize>)> = seeds.map(|seed| (0.0, vec![seed])).collect();
    for _ in 0..ROUNDS {
        let scores = mixture.centres(found.iter().map(|it| &it.1[..])).scores_of(&mixture.rows);
        found = parallel::map(found.len(), |seed| mixture.newest_around(&scores, seed));
    }
    found.retain(|(evidence, _)| *evidence >= EVIDENCE);
    found.sort_by(|a, b| b.0.total_cmp(&a.0));

    let (mut groups, mut is_taken) = (Vec::new(), vec![false; rows.len()]);
    for (_, mut group) in found {
        group.retain(|&at| at >= old.len());
        let size = group.len();
        group.retain(|&at| !is_taken[at]);
        if 3 * group.len() >= 2 * size && group.len() >= SIZES.start {
            group.iter().for_each(|&at| is_taken[at] = true);
            if mixture.stands_apart(&group) {
                groups.push(group.iter().map(|&at| documents[at]).collect());
            }
        }
    }
    Ok(groups)
}

/// Old documents' rows, and then new ones'.
struct Mixture<'a> {
    space: &'a Space<'a>,
    rows: Vec<&'a Row>,
    old: usize,
}

impl Mixture<'_> {
    fn centres<'s>(&self, sets: impl ExactSizeIterator<Item = &'s [usize]>) -> Weights {
        let shape: Shape = self.space.shape(sets.len());
        let rows =
            sets.zip(0..).flat_map(|(set, at)| set.iter().map(move |&it| (self.rows[it], at, 1.0)));
        Weights::centres(shape, rows)
    }

    /// Of the nearest rows to a centre, as many as give the most evidence of a new subject.
    fn newest_around(&self, scores: &[Vec<f32>], centre: usize) -> (f32, Vec<usize>) {
        let scored = scores.iter().map(|scores| scores[centre]).zip(0..);
        let mut nearest = best(scored.filter(|it| it.0 > 0.0), SIZES.end);
        let share = 1.0 - self.old as f32 / self.rows.len() as f32;
        let purity = PURITY.max(1.0 - (1.0 - share) / 10.0);
        let gains = [(1.0 - purity) / (1.0 - share), purity / share].map(libm::logf);
        let (mut sum, mut peak) = (0.0, (f32::MIN, nearest.len()));
        for (size, &(_, at)) in (1..).zip(&nearest) {
            sum += gains[usize::from(at >= self.old)];
            if size >= SIZES.start && sum > peak.0 {
                peak = (sum, size);
            }
        }
        nearest.truncate(peak.1);
        (peak.0, nearest.into_iter().map(|it| it.1).collect())
    }

    fn stands_apart(&self, group: &[usize]) -> bool {
        let nearest_old = |rows: &[usize]| -> Vec<(usize, f32)> {
            let scores = self.centres(rows.chunks(1)).scores_of(&self.rows[..self.old]);
            let nearest = |(column, &row): (usize, &usize)| {
                let score = |old: usize| if old == row { f32::MIN } else { scores[old][column] };
                let old = top(&(0..self.old).map(score).collect::<Vec<_>>());
                (old, score(old))
            };
            rows.iter().enumerate().map(nearest).collect()
        };
        let bridges = nearest_old(&group[..group.len().min(TESTED)]);
        let onward = nearest_old(&bridges.iter().map(|it| it.0).collect::<Vec<_>>());
        let apart = bridges.iter().zip(onward).filter(|(bridge, onward)| bridge.1 < onward.1);
        apart.count() as f32 >= APART * bridges.len() as f32
    }
}
