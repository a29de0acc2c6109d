//! Which of some given classes does a document belong to, and how sure is that?
//!
//! A class may have a name, examples, or both. One linear model over a document's words and its
//! meaning serves every mixture: prototypes from the names and examples, moved towards the
//! documents that they draw, and a support vector machine as far as there are examples to train it.

mod agreement;
mod confidence;
mod judge;
mod learn;
mod likeness;
mod margins;
mod novelty;
mod similar;
mod space;
mod weights;

pub(crate) use agreement::agreement;
pub use likeness::Likeness;
pub(crate) use novelty::{Batch, new_groups};
pub(crate) use similar::{Resemblance, nearest, similar};
pub(crate) use space::{Depth, Reader};
pub(crate) use weights::{chances, top};

use crate::{BuildError, DocId, Progress, Stage, parallel};
use confidence::Calibration;
use judge::Judge;
use learn::{Lesson, Model};
use space::Space;

/// The most documents that are learnt from at once. Others are sorted by their words.
const POOL: usize = 9_000;
const LEAST_POOL: usize = 1_500;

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
    pub depth: Depth,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Guess {
    /// None if it fits nothing.
    pub class: Option<usize>,
    /// The chance that the class is right.
    pub confidence: f32,
}

/// A guess for each wanted document.
pub(crate) fn sort(
    reader: Reader,
    task: &Task,
    progress: Progress,
) -> Result<Vec<Guess>, BuildError> {
    if task.classes.is_empty() {
        return Ok(vec![Guess { class: None, confidence: 0.0 }; task.wanted.len()]);
    }
    let sorter = Sorter::learn(reader, task, progress)?;
    let calibration = Calibration::of(&sorter.lesson, &sorter.model);
    let judge = Judge::of(&sorter.lesson, &sorter.model);
    let guess = |row: &space::Row| {
        let scores = sorter.model.weights.scores(row);
        let class = judge.class(row);
        Guess { class, confidence: class.map_or(0.0, |class| calibration.chance(&scores, class)) }
    };
    let (read, rest) = task.wanted.split_at(task.wanted.len().min(sorter.lesson.unknown.len()));
    let mut guesses = parallel::map(read.len(), |at| guess(&sorter.lesson.unknown[at]));
    if !sorter.space.has_meanings() {
        guesses.extend(parallel::map(rest.len(), |at| guess(&sorter.space.row(rest[at]))));
    } else if !rest.is_empty() {
        // The guesses that meanings gave teach the words, which are then no surer than they were.
        let taught = read.iter().zip(&guesses).filter_map(|(&id, guess)| Some((id, guess.class?)));
        let known = task.known.iter().copied().chain(taught).collect();
        let by_words = Task { known, wanted: rest.to_vec(), depth: Depth::Words, ..task.clone() };
        let sure: Vec<f32> = guesses.iter().map(|guess| guess.confidence).collect();
        let weight = task.known.len() as f32;
        let trust = (sure.iter().sum::<f32>() + weight) / (sure.len() as f32 + weight);
        let discounted = |guess: Guess| Guess { confidence: guess.confidence * trust, ..guess };
        guesses.extend(sort(reader, &by_words, progress)?.into_iter().map(discounted));
    }
    Ok(guesses)
}

/// Each wanted document's score for each class, on the scale of a log of odds.
pub(crate) fn odds(
    reader: Reader,
    task: &Task,
    progress: Progress,
) -> Result<Vec<Vec<f32>>, BuildError> {
    const SHARPNESS: f32 = 12.0;
    let depth = if task.wanted.len() > POOL / 2 { Depth::Words } else { task.depth };
    let sorter = Sorter::learn(reader, &Task { depth, ..task.clone() }, progress)?;
    Ok(parallel::map(task.wanted.len(), |at| {
        let row = sorter.lesson.unknown.get(at).cloned();
        let row = row.unwrap_or_else(|| sorter.space.row(task.wanted[at]));
        sorter.model.weights.scores(&row).iter().map(|score| score * SHARPNESS).collect()
    }))
}

struct Sorter<'a> {
    space: Space<'a>,
    lesson: Lesson,
    model: Model,
}

impl<'a> Sorter<'a> {
    fn learn(reader: Reader<'a>, task: &Task, progress: Progress) -> Result<Self, BuildError> {
        // A few added documents should not wait for a whole collection to be encoded.
        let pool = if task.depth == Depth::Short {
            POOL.min(LEAST_POOL + 3 * task.wanted.len())
        } else {
            POOL
        };
        let known = evenly(&task.known, task.classes.len(), pool - task.wanted.len().min(pool / 2));
        let unknown = task.wanted.iter().chain(&task.context).take(pool - known.len());
        let documents: Vec<DocId> = known.iter().map(|it| it.0).chain(unknown.copied()).collect();

        let classes = || task.classes.iter().zip(0..);
        let texts_of = |texts: fn(&Class) -> &Vec<String>| {
            classes()
                .flat_map(move |(class, at)| texts(class).iter().map(move |text| (&**text, at)))
        };
        let names: Vec<(&str, usize)> = texts_of(|class| &class.names).collect();
        let examples = evenly(
            &Vec::from_iter(texts_of(|class| &class.examples)),
            task.classes.len(),
            POOL / 3,
        );
        let remembered: Vec<(&Likeness, usize)> = classes()
            .filter(|(class, _)| !class.likeness.words.is_empty())
            .map(|(class, at)| (&class.likeness, at))
            .collect();
        let texts: Vec<&str> = examples.iter().chain(&names).map(|it| it.0).collect();
        let likenesses: Vec<&Likeness> = remembered.iter().map(|it| it.0).collect();
        let (space, rows) =
            Space::new(reader, task.depth, &documents, &texts, &likenesses, progress)?;

        progress(Stage::Sorting, 0.0);
        let mut rows = rows.into_iter();
        let mut take = |classes: Vec<usize>| -> Vec<_> {
            classes.into_iter().filter_map(|class| Some((rows.next()?, class))).collect()
        };
        let mut labelled = take(known.iter().map(|it| it.1).collect());
        let unknown = take(vec![0; documents.len() - known.len()]).into_iter().map(|it| it.0);
        let unknown = unknown.collect();
        labelled.extend(take(examples.iter().map(|it| it.1).collect()));
        let lesson = Lesson {
            shape: space.shape(task.classes.len()),
            names: take(names.iter().map(|it| it.1).collect()),
            remembered: take(remembered.iter().map(|it| it.1).collect()),
            examples: labelled,
            unknown,
        };
        let model = lesson.learn(&|_| true);
        progress(Stage::Sorting, 0.5);
        Ok(Self { space, lesson, model })
    }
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
