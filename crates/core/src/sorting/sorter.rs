//! From a task to a model: which documents are learnt from, and which of them the encoder reads.

use super::aptness::{Aptness, Standard};
use super::learn::{Lesson, Model};
use super::space::{Row, Space};
use super::{Class, Depth, Likeness, POOL, Reader, Task, evenly};
use crate::meaning::WIDTH;
use crate::texts::LONG_OPENING;
use crate::vectors::{Dense, add_scaled};
use crate::{BuildError, DocId, Progress, Stage};

/// A few added documents are sorted into themes by this many others, and three more for each of them.
const LEAST_POOL: usize = 2_500;
/// The encoder reads so many documents of each class, however rare it is.
const FIRSTS: usize = 3;

pub(super) struct Sorter<'a> {
    pub space: Space<'a>,
    /// Its unknown rows are those of the documents for which some class is apt enough.
    pub lesson: Lesson,
    pub model: Model,
    /// For the wanted documents and then the context, as far as the encoder has read them.
    pub aptness: Option<Vec<Aptness>>,
}

impl<'a> Sorter<'a> {
    pub fn learn(reader: Reader<'a>, task: &Task, progress: Progress) -> Result<Self, BuildError> {
        let (classes, wanted) = (task.classes.len(), task.wanted.len());
        let pool = if task.is_listed { POOL } else { POOL.min(LEAST_POOL + 3 * wanted) };
        let known = evenly(&task.known, classes, pool - wanted.min(pool / 2));
        let known = with_firsts_ahead(known, classes);
        let unknown = task.wanted.iter().chain(&task.context).take(pool - known.len());
        let documents: Vec<DocId> = unknown.copied().chain(known.iter().map(|it| it.0)).collect();
        let unknown = documents.len() - known.len();
        // Examples that have only their words teach as well, since they make the model heed those.
        let depth = match task.is_listed && reader.is_quick(&documents, LONG_OPENING) {
            true => Depth::Long,
            false => Depth::First(
                unknown + reader.affordable(&documents[unknown..], wanted.max(FIRSTS * classes)),
            ),
        };

        let numbered = || task.classes.iter().zip(0..);
        let texts_of = |texts: fn(&Class) -> &Vec<String>| -> Vec<(&str, usize)> {
            let own = |(class, at)| texts(class).iter().map(move |text: &String| (&**text, at));
            numbered().flat_map(own).collect()
        };
        let names = texts_of(|class| &class.names);
        let examples = evenly(&texts_of(|class| &class.examples), classes, POOL / 3);
        let (likenesses, remembered): (Vec<&Likeness>, Vec<usize>) = numbered()
            .filter(|(class, _)| !class.likeness.words.is_empty())
            .map(|(class, at)| (&class.likeness, at))
            .unzip();
        let texts: Vec<&str> = examples.iter().chain(&names).map(|it| it.0).collect();
        let (space, mut rows) =
            Space::new(reader, depth, &documents, &texts, &likenesses, progress)?;

        progress(Stage::Sorting, 0.0);
        let taught: Vec<usize> =
            known.iter().map(|it| it.1).chain(examples.iter().map(|it| it.1)).collect();
        let described: Vec<usize> = names.iter().map(|it| it.1).chain(remembered).collect();
        let mut aptness = None;
        if let Some(meanings) = reader.meanings.filter(|_| space.has_meanings()) {
            let (own, given) = space.vectors.split_at(unknown);
            let mut sums = Dense::zeros(classes, WIDTH);
            given.iter().zip(&taught).for_each(|(it, &at)| add_scaled(&mut sums[at], 1.0, it));
            let centres = sums.normalised();
            let words =
                given[taught.len()..].iter().map(|it| &it[..]).zip(described.iter().copied());
            let descriptions: Vec<_> = centres.iter().zip(0..).chain(words).collect();
            aptness = Some(Standard::new(meanings, &descriptions, classes, progress)?.aptness(own));
        }

        let mut examples: Vec<(Row, usize)> =
            rows.drain(unknown..).zip(taught.iter().chain(&described).copied()).collect();
        let remembered = examples.split_off(taught.len() + names.len());
        let names = examples.split_off(taught.len());
        if let Some(mut aptness) = aptness.as_ref().map(|it| it.iter()) {
            rows.retain(|_| aptness.next().is_some_and(Aptness::is_enough));
        }
        let lesson =
            Lesson { shape: space.shape(classes), names, examples, remembered, unknown: rows };
        let model = lesson.learn(&|_| true);
        progress(Stage::Sorting, 0.5);
        Ok(Self { space, lesson, model, aptness })
    }
}

/// Only the start of the list may be encoded, so each class's [`FIRSTS`] move there.
fn with_firsts_ahead(known: Vec<(DocId, usize)>, classes: usize) -> Vec<(DocId, usize)> {
    let mut counts = vec![0; classes];
    let (firsts, rest): (Vec<_>, Vec<_>) = known.into_iter().partition(|&(_, class)| {
        counts[class] += 1;
        counts[class] <= FIRSTS
    });
    [firsts, rest].concat()
}
