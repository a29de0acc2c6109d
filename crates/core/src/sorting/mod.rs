//! Which of some given classes does a document belong to, and how sure is that?
//!
//! A class may have a name, examples, or both. One linear model over a document's words and its
//! meaning serves every mixture: prototypes from the names and examples, moved towards the
//! documents that they draw, and a support vector machine as far as there are examples to train it.

mod agreement;
mod aptness;
mod confidence;
mod judge;
mod learn;
mod likeness;
mod margins;
mod novelty;
mod similar;
mod sorter;
mod space;
mod weights;

pub(crate) use agreement::agreement;
pub use likeness::Likeness;
pub(crate) use novelty::{Batch, new_groups};
pub(crate) use similar::{Resemblance, nearest, similar};
pub(crate) use space::{Depth, Reader};
pub(crate) use weights::{chances, top};

use crate::{BuildError, DocId, Progress, parallel};
use aptness::Aptness;
use confidence::Calibration;
use judge::Judge;
use sorter::Sorter;
use space::Row;

/// The most documents that are learnt from at once. Others are sorted by their words.
const POOL: usize = 9_000;

/// What is known of a class beside its documents.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Class {
    /// Its name, and any other texts that describe it.
    pub names: Vec<String>,
    pub examples: Vec<String>,
    pub likeness: Likeness,
}

/// Each list of documents is in a random order, since only its start may be learnt from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Task {
    pub classes: Vec<Class>,
    /// Documents whose class is known.
    pub known: Vec<(DocId, usize)>,
    /// The documents to sort.
    pub wanted: Vec<DocId>,
    /// Other documents of the collection, which show what the names mean in it.
    pub context: Vec<DocId>,
    /// Whether the user listed the classes. More is then spent on learning them.
    pub is_listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guess {
    /// None if it fits nothing.
    pub class: Option<usize>,
    /// The chance that the class is right.
    pub confidence: f32,
}

impl Guess {
    const NONE: Self = Self { class: None, confidence: 0.0 };
}

/// A guess for each wanted document.
pub(crate) fn sort(
    reader: Reader,
    task: &Task,
    progress: Progress,
) -> Result<Vec<Guess>, BuildError> {
    if task.classes.is_empty() {
        return Ok(vec![Guess::NONE; task.wanted.len()]);
    }
    let Sorter { space, lesson, model, aptness } = Sorter::learn(reader, task, progress)?;
    let (calibration, judge) = (Calibration::of(&lesson, &model), Judge::of(&lesson, &model));
    let guess = |row: &Row, aptness: Option<&Aptness>| {
        let Some(class) = judge.class(row, aptness) else { return Guess::NONE };
        let chance = calibration.chance(&model.weights.scores(row), class);
        Guess { class: Some(class), confidence: chance * aptness.map_or(1.0, |it| it.trust(class)) }
    };
    let Some(aptness) = aptness else {
        return Ok(parallel::map(task.wanted.len(), |at| guess(&space.row(task.wanted[at]), None)));
    };
    let (read, rest) = task.wanted.split_at(task.wanted.len().min(aptness.len()));
    let apt: Vec<usize> = (0..read.len()).filter(|&at| aptness[at].is_enough()).collect();
    let found = parallel::map(apt.len(), |at| guess(&lesson.unknown[at], Some(&aptness[apt[at]])));
    let mut guesses = vec![Guess::NONE; read.len()];
    apt.into_iter().zip(found).for_each(|(at, guess)| guesses[at] = guess);
    if !rest.is_empty() {
        guesses.extend(by_words(reader, task, &guesses, progress)?);
    }
    Ok(guesses)
}

/// Guesses for the wanted documents that the encoder has not read. Those that meanings gave teach
/// the words, which are then no surer than they were.
fn by_words(
    reader: Reader,
    task: &Task,
    given: &[Guess],
    progress: Progress,
) -> Result<Vec<Guess>, BuildError> {
    let (read, rest) = task.wanted.split_at(given.len());
    let (mut classes, none) = (task.classes.clone(), task.classes.len());
    classes.extend(given.iter().any(|guess| guess.class.is_none()).then(Class::default));
    let taught = read.iter().zip(given).map(|(&id, guess)| (id, guess.class.unwrap_or(none)));
    let known = task.known.iter().copied().chain(taught).collect();
    let (wanted, context) = (rest.to_vec(), task.context.clone());
    let by_words = Task { classes, known, wanted, context, is_listed: true };
    let guesses = sort(reader.of_words(), &by_words, progress)?;

    let placed = given.iter().filter(|guess| guess.class.is_some());
    let sure: f32 = placed.clone().map(|guess| guess.confidence).sum();
    let trust =
        (sure + task.known.len() as f32) / (placed.count() + task.known.len()).max(1) as f32;
    let discounted = |guess: Guess| match guess.class {
        Some(class) if class < none => Guess { confidence: guess.confidence * trust, ..guess },
        _ => Guess::NONE,
    };
    Ok(guesses.into_iter().map(discounted).collect())
}

/// Each wanted document's score for each class by its words, on the scale of a log of odds.
pub(crate) fn odds(
    reader: Reader,
    task: &Task,
    progress: Progress,
) -> Result<Vec<Vec<f32>>, BuildError> {
    const SHARPNESS: f32 = 12.0;
    let Sorter { space, model, .. } = Sorter::learn(reader.of_words(), task, progress)?;
    Ok(parallel::map(task.wanted.len(), |at| {
        let scores = model.weights.scores(&space.row(task.wanted[at]));
        scores.iter().map(|score| score * SHARPNESS).collect()
    }))
}

/// At most `most` of the items, in their order. The largest classes lose theirs first.
fn evenly<T: Copy>(items: &[(T, usize)], classes: usize, most: usize) -> Vec<(T, usize)> {
    let mut counts = vec![0u32; classes];
    let turn = |(&(_, class), at): (&(T, usize), usize)| {
        counts[class] += 1;
        (counts[class], at)
    };
    let mut turns: Vec<(u32, usize)> = items.iter().zip(0..).map(turn).collect();
    turns.sort_unstable();
    turns.truncate(most);
    turns.sort_unstable_by_key(|turn| turn.1);
    turns.into_iter().map(|(_, at)| items[at]).collect()
}
