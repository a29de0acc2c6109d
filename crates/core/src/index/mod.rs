//! Searching a corpus, and finding the places in a document that matter.

mod bm25;
mod context;
mod density;
mod foreign;
mod matching;
mod mentions;
mod nearness;
mod pattern;
mod prominence;
mod query;
mod search;
mod similar;

pub use matching::matching;
pub use mentions::Mention;
pub use query::Query;
pub use search::{Hit, Ranking, Results, search, search_within};
pub use similar::similar;
