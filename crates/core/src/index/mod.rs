//! Searching a corpus, and finding the places in a document that matter.

mod context;
mod density;
mod mentions;
mod query;
mod search;

pub use mentions::Mention;
pub use search::{Hit, Results, search, search_within};
