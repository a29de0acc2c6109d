//! The hierarchy that every method builds, and the reduction that keeps it minimal.

mod entity;
mod hierarchy;
pub mod layout;
pub mod menus;
mod reduce;
pub mod subsumption;

pub use entity::Entity;
pub use hierarchy::{Counting, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind, Translation};
pub use reduce::reduce;
