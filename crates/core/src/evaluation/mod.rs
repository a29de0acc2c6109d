//! How good is a hierarchy? The measures of both papers. None counts the remainder as a concept.

mod comparison;
mod couples;
#[cfg(test)]
mod fixtures;
mod generalisation;
mod information;
mod reference;

pub use comparison::{CategoryMatch, Comparison, Similarity, compare};
pub use generalisation::{Generalisation, generalisation_index};
pub use information::top_level_information;
pub use reference::{Categories, reference};
