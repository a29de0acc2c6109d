//! What a view can ask about a hierarchy, and the engine that answers. Pure, like the core.
//!
//! A [`Browser`] answers small questions about one finished hierarchy. An [`Engine`] reads files,
//! builds hierarchies and keeps a browser over the latest. [`Request`] lists all that can be asked.

pub mod browser;
pub mod engine;
mod protocol;
pub mod wording;

pub use browser::Browser;
pub use engine::Engine;
pub use protocol::{Ask, Failure, Message, Request, Response};
