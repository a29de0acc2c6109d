//! What a view can ask about a hierarchy, and the engine that answers. Pure, like the core.
//!
//! A [`Browser`] answers small questions about one finished hierarchy. An [`Engine`] reads files,
//! builds hierarchies and keeps a browser over the latest. The command calls its methods, and a
//! worker reaches the same methods through [`Request`].

pub mod admission;
pub mod browser;
pub mod engine;
mod failure;
pub mod figures;
mod protocol;
mod report;
pub mod wording;

pub use browser::Browser;
pub use engine::{Engine, Limits};
pub use failure::Failure;
pub use protocol::{Ask, Exchange, Message, Request, Response};
