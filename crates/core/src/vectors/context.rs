//! A paragraph with few telling words stays with its document's subject.

use super::{Dense, add_scaled, normalise};
use crate::DocId;

/// A text is read in the light of those within this distance of it in its document...
const REACH: usize = 3;
/// ...which together weigh this much against its own words.
const WEIGHT: f32 = 0.75;

/// Moves each point towards those beside it in the same document.
pub(super) fn add(points: &mut Dense, documents: &[Option<DocId>]) {
    let mut first = 0;
    for run in documents.chunk_by(|a, b| a == b) {
        let own = Dense::of(points.width(), (first..first + run.len()).map(|at| &points[at]));
        for at in (0..run.len()).filter(|&at| run.len() > 1 && own[at].iter().any(|&it| it != 0.0))
        {
            let mut context = vec![0.0; own.width()];
            let near = at.saturating_sub(REACH)..own.len().min(at + REACH + 1);
            near.filter(|&other| other != at)
                .for_each(|it| add_scaled(&mut context, 1.0, &own[it]));
            normalise(&mut context);
            add_scaled(&mut points[first + at], WEIGHT, &context);
            normalise(&mut points[first + at]);
        }
        first += run.len();
    }
}
