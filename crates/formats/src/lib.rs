#![doc = include_str!("../README.md")]

pub mod categories;
mod concept_table;
pub mod edits;
mod envelope;
pub mod figure;
pub mod prebuilt;
pub mod project;
pub mod read;
pub mod report;
pub mod thesaurus;
pub mod write;

pub use envelope::{OpenError, is_own_file};
