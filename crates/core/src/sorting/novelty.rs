//! Subjects that a new batch has and the earlier documents lack.
//!
//! A new subject may lie close to an old one, so no single document shows it. What shows it is a
//! centre that suits some documents better than any class does, where those are nearly all new. A
//! corner of an old class draws old and new alike, and a surge of one is suited by its class.

use super::agreement::Sums;
use super::space::{Row, Space};
use super::{Depth, Reader};
use crate::base::ranking::best;
use crate::{BuildError, DocId, Progress, parallel};

/// How many documents of each kind are looked at, and how many centres are tried.
const SAMPLE: usize = 2_500;
const SEEDS: usize = 200;
const ROUNDS: usize = 4;
const FEWEST: usize = 5;
/// A document joins a centre if its cosine gains this much there. More than the end adds nothing.
const GAIN: std::ops::Range<f32> = 0.05..0.25;
/// The share of a group's gain that must be new documents', and how many standard deviations
/// that must be above chance.
const PURITY: f32 = 0.85;
const EVIDENCE: f32 = 2.55;

/// Old documents with their classes, and new ones. Both lists are in a random order.
#[derive(Clone, PartialEq)]
pub(crate) struct Batch {
    pub old: Vec<(DocId, Option<usize>)>,
    pub new: Vec<DocId>,
}

/// Groups of new documents, the clearest first.
pub(crate) fn new_groups(
    reader: Reader,
    batch: &Batch,
    progress: Progress,
) -> Result<Vec<Vec<DocId>>, BuildError> {
    let new = &batch.new[..batch.new.len().min(SAMPLE)];
    let mut documents: Vec<DocId> = batch.old.iter().take(SAMPLE).map(|it| it.0).collect();
    documents.truncate(reader.affordable(&documents, 3 * new.len()));
    let old = &batch.old[..documents.len()];
    if old.len().min(new.len()) < FEWEST {
        return Ok(Vec::new());
    }
    documents.extend(new);
    let (space, rows) = Space::new(reader, Depth::SHORT, &documents, &[], &[], progress)?;
    let mut classes =
        vec![Vec::new(); old.iter().filter_map(|it| it.1).max().map_or(1, |last| last + 1)];
    for (at, class) in old.iter().enumerate().filter_map(|(at, it)| Some((at, it.1?))) {
        classes[class].push(at);
    }
    classes.retain(|class| !class.is_empty());
    let nearest = |cosines: &Vec<f32>| cosines.iter().copied().fold(0.0, f32::max);
    let fits: Vec<f32> = cosines(&space, &rows, &classes).iter().map(nearest).collect();

    let worst = best((old.len()..rows.len()).map(|at| (-fits[at], at)), 2 * SEEDS);
    let mut groups: Vec<Vec<usize>> =
        worst.iter().step_by(worst.len().div_ceil(SEEDS)).map(|it| vec![it.1]).collect();
    let mut gains = Vec::new();
    for round in 0..=ROUNDS {
        gains = cosines(&space, &rows, &groups);
        gains
            .iter_mut()
            .zip(&fits)
            .for_each(|(row, fit)| row.iter_mut().for_each(|gain| *gain -= fit));
        groups = parallel::map(groups.len(), |group| {
            let scored = gains.iter().map(|row| row[group]).zip(0..);
            let mut members: Vec<usize> = match round {
                0 => best(scored, 3).iter().map(|it| it.1).chain(groups[group].clone()).collect(),
                _ => scored.filter(|it| it.0 > GAIN.start).map(|it| it.1).collect(),
            };
            members.sort_unstable();
            members.dedup();
            members
        });
    }

    let share = new.len() as f32 / rows.len() as f32;
    let evidence = |(group, members): (usize, &Vec<usize>)| {
        let gain = |at: &usize| gains[*at][group].min(GAIN.end);
        let (all, squares): (f32, f32) =
            (members.iter().map(gain).sum(), members.iter().map(|at| gain(at) * gain(at)).sum());
        let fresh: f32 = members.iter().filter(|&&at| at >= old.len()).map(gain).sum();
        let deviations = (fresh - share * all) / (share * (1.0 - share) * squares + 1e-9).sqrt();
        (deviations >= EVIDENCE && fresh >= PURITY * all).then_some((deviations, group))
    };
    let (mut found, mut is_taken) = (Vec::new(), vec![false; rows.len()]);
    for (_, group) in best(groups.iter().enumerate().filter_map(evidence), SEEDS) {
        let fresh: Vec<usize> =
            groups[group].iter().copied().filter(|&at| at >= old.len()).collect();
        let free: Vec<usize> = fresh.iter().copied().filter(|&at| !is_taken[at]).collect();
        if 3 * free.len() >= 2 * fresh.len() && free.len() >= FEWEST {
            free.iter().for_each(|&at| is_taken[at] = true);
            found.push(free.into_iter().map(|at| documents[at]).collect());
        }
    }
    Ok(found)
}

/// For each row, its cosine with the others of each set (ascending).
fn cosines(space: &Space, rows: &[Row], sets: &[Vec<usize>]) -> Vec<Vec<f32>> {
    let shape = space.shape(sets.len().max(1));
    let members = sets
        .iter()
        .zip(0..)
        .flat_map(|(set, class)| set.iter().map(move |&at| (&rows[at], class, 1.0)));
    let sums = Sums::new(shape, members);
    parallel::map(rows.len(), |at| {
        let is_in =
            |class: usize| sets.get(class).is_some_and(|set| set.binary_search(&at).is_ok());
        sums.cosines(&rows[at], &is_in).iter().map(|cosine| cosine / shape.square()).collect()
    })
}
