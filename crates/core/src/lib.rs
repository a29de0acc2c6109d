//! Documents in, a hierarchy of concepts out. No I/O, clock or DOM.

pub mod clustering;
pub mod curation;
mod document;
mod error;
pub mod evaluation;
pub mod graph;
mod ids;
pub mod parallel;
mod progress;
pub mod random;
mod row;
mod settings;

pub use document::{Document, Field};
pub use error::BuildError;
pub use graph::{Counting, Evidence, Hierarchy, Link, LinkKind, Node, NodeKind};
pub use ids::{DocId, NodeId, PassageId, TermId, WordId};
pub use progress::{Progress, Stage};
pub use row::{Cell, Row};
pub use settings::{Linking, Method, Preset, Settings};
