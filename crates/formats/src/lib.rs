//! Bytes to documents, and hierarchies to bytes. No I/O.

mod envelope;
pub mod prebuilt;
pub mod write;

pub use envelope::OpenError;

pub mod read;
