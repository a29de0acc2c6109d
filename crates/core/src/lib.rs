#![doc = include_str!("../README.md")]

mod build;
mod clustering;
mod corpus;
pub mod curation;
mod document;
mod error;
pub mod evaluation;
pub mod graph;
mod ids;
pub mod index;
mod lists;
mod memo;
pub mod menus;
mod naming;
mod order;
mod overview;
pub mod parallel;
mod progress;
pub mod random;
mod row;
mod settings;
mod sieve;
pub mod subsumption;
mod tables;
mod terms;
#[cfg(test)]
mod testing;
mod text;
pub mod themes;

pub use build::{Builder, Built, build};
pub use corpus::{Corpus, in_corpus_order};
pub use document::{Document, Field};
pub use error::BuildError;
pub use graph::{Counting, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind};
pub use ids::{DocId, NodeId, PassageId, TermId, WordId};
pub use index::Mention;
pub use memo::Memo;
pub use order::Order;
pub use progress::{Progress, Stage};
pub use row::{Cell, Row};
pub use settings::{Linking, Method, Preset, Settings};
pub use tables::{FindWordBreaks, Table, Tables};
pub use terms::Term;
pub use text::{Language, Passage, needs_word_breaks};
