//! The hierarchy that every method builds, and the reduction that keeps it minimal.

mod entity;
mod hierarchy;
pub mod layout;
mod link;
pub mod menus;
mod node;
mod overlap;
mod path;
mod reduce;
pub mod subsumption;

pub use entity::Entity;
pub use hierarchy::Hierarchy;
pub use link::{Counting, Evidence, Link, LinkKind};
pub use node::{Node, NodeKind, Translation};
pub(crate) use path::way_down;
pub use reduce::reduce;
