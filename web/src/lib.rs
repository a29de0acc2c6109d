//! The components inside the `<topicary-view>` element.
//!
//! All state is in [`state::State`] and changes through one reducer. Components read the hierarchy
//! by asking the [`client::Client`] for just what they draw.
//!
//! Each group of modules below uses only those before it.

mod dom;
mod host;
mod look;
mod source;

mod state;

mod client;
mod hooks;

mod address;
mod embedding;
mod keep;
mod pipeline;

mod components;
mod view;

#[cfg(test)]
mod tests;

pub use crate::embedding::Remote;
pub use crate::host::Host;
pub use crate::view::View;
