//! The user's own work: a list of edits, from which every build makes what is shown.
//!
//! Edits of themes go to the `kept` categories, where each document's place is stored. What they
//! leave open, such as the place of an added document, is worked out once in `settle` and joins the
//! list. Edits of terms are applied to the finished hierarchy. An edit that cannot apply changes
//! nothing and is reported, and none can make a cycle or put a document out of reach.

mod collection;
mod concept;
mod curator;
mod draft;
mod edit;
mod editor;
mod finder;
mod fingerprint;
mod finish;
mod kept;
mod memory;
mod places;
mod recall;
mod refusal;
mod replay;
mod reshape;
mod review;
mod sets;
mod settle;
mod show;
#[cfg(test)]
mod tests;

pub use collection::Collection;
pub use concept::Concept;
pub use curator::{Curated, Curator, Settled, Skipped};
pub use edit::{Edit, How, QuoteChoice};
pub use fingerprint::Fingerprint;
pub use kept::{
    Category, Checks, MOST_CATEGORIES, OFFERED, Origin, Placed, Placer, Profile, Sorted,
};
pub use memory::{Memory, values_in};
pub use places::{Code, Codes, Kept, Standing};
pub use refusal::Refusal;
pub use replay::categories_of;
pub use settle::{Flow, Preview, Regrouping};

pub use crate::sorting::Likeness;
use crate::{BuildError, Hierarchy};

/// Why something that was asked of the categories cannot be done.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CurationError {
    /// The edit does not apply.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Building or sorting failed, or needs something first.
    #[error(transparent)]
    Build(#[from] BuildError),
}

/// Applies `edits` in order to a hierarchy as it stands, and keeps nothing. To keep categories, use
/// a [`Curator`].
pub fn apply(
    built: &Hierarchy,
    collection: &dyn Collection,
    edits: &[Edit],
) -> (Hierarchy, Vec<Skipped>) {
    let mut editor = editor::Editor::new(built, collection);
    let skipped = |(at, edit)| editor.apply(edit).err().map(|why| Skipped::new(at, &why));
    let skipped = edits.iter().enumerate().filter_map(skipped).collect();
    (editor.finish(), skipped)
}
