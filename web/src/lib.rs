//! The components inside the `<topicary-view>` element.
//!
//! All state is in [`state::State`] and changes through one reducer. Components read the hierarchy
//! by asking the [`client::Client`] for just what they draw.

mod address;
mod client;
mod components;
mod dom;
mod embedding;
mod hooks;
mod host;
mod keep;
mod pipeline;
mod source;
mod state;
#[cfg(test)]
mod tests;

pub use crate::embedding::{Remote, View};
pub use crate::host::Host;
