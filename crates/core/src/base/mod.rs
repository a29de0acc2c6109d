//! Small tools that every stage uses, and that know of no stage.

pub(crate) mod error;
pub(crate) mod hash;
pub(crate) mod ids;
pub(crate) mod leaders;
pub(crate) mod lists;
pub(crate) mod memo;
pub mod parallel;
pub(crate) mod progress;
pub mod random;
pub(crate) mod ranking;
pub(crate) mod sieve;
#[cfg(test)]
pub(crate) mod testing;
