//! Searching a corpus, and finding the places in a document that matter.

mod context;
mod mentions;
mod postings;
mod query;
mod search;

pub use mentions::Mention;
pub(crate) use postings::Postings;
pub(crate) use search::search_within;
pub use search::{Hit, Results, search};
