//! The order in which cells merge into broader groups.

use super::Namer;
use crate::clustering::{Groups, Matrix, Tree, cosines};

/// How much like subjects count in merging, beside like words.
const SUBJECT_WEIGHT: f32 = 0.3;

/// Merges cells by the words that they share and by their subjects.
pub(super) fn tree(groups: &Groups, matrix: &Matrix, namer: &Namer) -> Tree {
    let sizes = &groups.sizes;
    let mut similarity = cosines(&matrix.vocabularies(groups), sizes);
    if let Some(subjects) = namer.subjects() {
        for (own, other) in
            similarity.iter_mut().flatten().zip(cosines(&subjects, sizes).iter().flatten())
        {
            *own += SUBJECT_WEIGHT * other;
        }
    }
    // Small groups merge a little sooner, or strays would be left to fill the top menu.
    let balance = |a: f32, b: f32| {
        let stray = if a.min(b) < 0.02 { 0.1 } else { 0.0 };
        stray - 0.3 * (a * b / (a + b)).sqrt()
    };
    Tree::new(similarity, sizes, balance)
}
