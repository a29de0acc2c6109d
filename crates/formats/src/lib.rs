//! Bytes to documents, and hierarchies to bytes. No I/O.
