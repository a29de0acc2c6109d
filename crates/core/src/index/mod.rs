//! Searching a corpus, and finding the places in a document that matter.

mod context;
mod density;
mod matching;
mod mentions;
mod pattern;
mod prominence;
mod query;
mod search;

pub use matching::matching;
pub use mentions::Mention;
pub use query::Query;
pub use search::{Hit, Results, search, search_within};
