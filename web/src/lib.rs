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
mod prelude;
mod source;
mod state;
#[cfg(test)]
mod tests;

pub use crate::embedding::{Remote, View};
pub use crate::host::Host;

/// False in the build that shows a prebuilt hierarchy. As a constant, it leaves out of each build
/// the code that only the other can reach.
const HAS_ENGINE: bool = !cfg!(feature = "viewer");
