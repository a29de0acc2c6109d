//! The hierarchy that every method builds, and the reduction that keeps it minimal.

mod hierarchy;
pub mod layout;
pub mod menus;
mod reduce;
pub mod subsumption;

pub use hierarchy::{Counting, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind};
pub use reduce::reduce;
