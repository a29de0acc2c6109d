#![doc = include_str!("../README.md")]

mod base;
mod build;
mod corpus;
pub mod curation;
pub mod evaluation;
pub mod graph;
pub mod index;
mod input;
mod levels;
pub mod meaning;
pub mod names;
mod naming;
mod neighbourhoods;
mod nesting;
mod overview;
pub mod quotes;
mod sorting;
mod tables;
mod terms;
mod text;
mod texts;
pub mod themes;
pub mod translation;
mod vectors;

pub use base::error::BuildError;
pub use base::ids::{DocId, NodeId, PassageId, TermId, WordId};
pub use base::memo::Memo;
pub use base::progress::{Progress, Stage};
pub use base::{parallel, random};
pub use build::{Builder, Built, build};
pub use corpus::{Corpus, in_corpus_order};
pub use graph::{
    Counting, Entity, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind, Translation, menus,
    subsumption,
};
pub use index::Mention;
pub use input::{
    Cell, CellKind, Document, Field, Language, Linking, Method, Preset, Row, Settings,
};
pub use naming::heading_texts;
pub use tables::{Table, Tables};
pub use terms::Term;
pub use text::{FindWordBreaks, Passage, needs_word_breaks};
