//! What a build is given: documents and settings.

mod document;
mod language;
mod row;
mod settings;

pub use document::{Document, Field};
pub use language::Language;
pub use row::{Cell, CellKind, Row};
pub use settings::{Linking, Method, Preset, Settings};
