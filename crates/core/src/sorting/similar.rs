//! After a correction: which other documents are likely to need the same one?

use super::space::{Row, Space};
use super::weights::Weights;
use super::{Depth, Reader, Task};
use crate::base::ranking::best;
use crate::{BuildError, DocId, Progress};

/// The least cosine with the corrected documents or a name, by meaning and by words alone.
const ALIKE: [f32; 2] = [0.4, 0.2];
/// A document is never as near to a bare name as to other documents. So less is asked of it, until
/// the class has enough of those.
const NAME_BAR: f32 = 0.6;
const ENOUGH: usize = 20;

/// Every list is in a random order, and short enough to be read at once.
pub(crate) struct Resemblance<'a> {
    /// The documents that were corrected.
    pub moved: &'a [DocId],
    /// The name and documents of the class that they went to.
    pub name: &'a str,
    pub target: &'a [DocId],
    /// The documents that might follow, by their present class.
    pub candidates: &'a [Vec<DocId>],
}

/// At most `most` candidates that are more like the moved documents and their new class than like
/// their own, the most alike first.
pub(crate) fn similar(
    reader: Reader,
    asked: &Resemblance,
    most: usize,
    progress: Progress,
) -> Result<Vec<DocId>, BuildError> {
    const MOVED: usize = 0;
    const TARGET: usize = 1;
    let sets =
        [asked.moved, asked.target].into_iter().chain(asked.candidates.iter().map(|it| &**it));
    let (documents, classes): (Vec<DocId>, Vec<usize>) =
        sets.zip(0..).flat_map(|(set, class)| set.iter().map(move |&id| (id, class))).unzip();
    let (space, rows) = Space::new(reader, Depth::Light, &documents, &[asked.name], &[], progress)?;
    let shape = space.shape(asked.candidates.len() + 2);
    let name = &rows[documents.len()];
    let named = [(name, TARGET, 2.0), (name, MOVED, f32::from(u8::from(asked.moved.is_empty())))];
    let members = rows.iter().zip(&classes).map(|(row, &class)| (row, class, 1.0));
    let centres = Weights::centres(shape, members.chain(named));

    let shown_by = if asked.moved.is_empty() { asked.target.len().min(ENOUGH) } else { ENOUGH };
    let bar = NAME_BAR + (1.0 - NAME_BAR) * shown_by as f32 / ENOUGH as f32;
    let least = bar * shape.square() * ALIKE[usize::from(!space.has_meanings())];
    let scored = (asked.moved.len() + asked.target.len()..documents.len()).filter_map(|at| {
        let scores = centres.scores(&rows[at]);
        let lead = (scores[MOVED] + scores[TARGET]) / 2.0 - bar * 0.85 * scores[classes[at]];
        (scores[MOVED] >= least && lead > 0.0).then_some((lead + scores[MOVED], at))
    });
    Ok(best(scored, most).into_iter().map(|(_, at)| documents[at]).collect())
}

/// For each wanted document, the `most` classes whose names and known documents it is nearest to.
pub(crate) fn nearest(
    reader: Reader,
    task: &Task,
    most: usize,
    progress: Progress,
) -> Result<Vec<Vec<usize>>, BuildError> {
    if task.classes.is_empty() {
        return Ok(vec![Vec::new(); task.wanted.len()]);
    }
    let documents: Vec<DocId> =
        task.wanted.iter().copied().chain(task.known.iter().map(|it| it.0)).collect();
    let names: Vec<String> = task.classes.iter().map(|class| class.names.join(" ")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (space, rows) = Space::new(reader, Depth::Light, &documents, &names, &[], progress)?;
    let (wanted, known) = rows.split_at(task.wanted.len());
    let classes = task.known.iter().map(|it| (it.1, 1.0)).chain((0..).map(|class| (class, 5.0)));
    let members = known.iter().zip(classes).map(|(row, (class, weight))| (row, class, weight));
    let centres = Weights::centres(space.shape(names.len()), members);
    let nearest = |row: &Row| {
        best(centres.scores(row).into_iter().zip(0..), most).iter().map(|it| it.1).collect()
    };
    Ok(wanted.iter().map(nearest).collect())
}
