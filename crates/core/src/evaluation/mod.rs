//! How good is a hierarchy? The measures of both papers. None counts the remainder as a concept.

mod comparison;
mod couples;
#[cfg(test)]
mod fixtures;
mod gain;
mod generalisation;
mod information;
mod measures;
mod names;
mod reference;
mod retrieval;
mod statistics;
mod traversal;

pub use crate::naming::{NameEvidence, NameKind};
pub use comparison::{CategoryMatch, Comparison, Similarity, compare};
pub use gain::ndcg;
pub use generalisation::Generalisation;
pub use measures::Measures;
pub use names::name_evidence;
pub use reference::{Categories, reference};
pub use retrieval::{PathLengths, Trial, Way};
