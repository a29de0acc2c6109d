//! The components inside the `<topicary-view>` element.
//!
//! All state is in [`state::State`] and changes through one reducer. Components read the hierarchy
//! by asking the [`client::Client`] for just what they draw.

mod address;
mod client;
mod components;
mod dom;
mod hooks;
mod host;
mod pipeline;
mod source;
mod state;

use wasm_bindgen::prelude::*;
use yew::AppHandle;

use crate::components::{Root, RootProps};
pub use crate::host::Host;

/// One mounted element.
#[wasm_bindgen]
pub struct View(AppHandle<Root>);

#[wasm_bindgen]
impl View {
    /// Draws the app inside `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, host: Host) -> Self {
        Self(yew::Renderer::with_root_and_props(root, RootProps { host }).render())
    }

    /// Removes the app and ends its worker.
    pub fn destroy(self) {
        self.0.destroy();
    }
}
