//! Bytes to documents, and hierarchies to bytes. No I/O.

pub mod edits;
mod envelope;
pub mod prebuilt;
pub mod project;
pub mod thesaurus;
pub mod write;

pub use envelope::OpenError;

pub mod read;
