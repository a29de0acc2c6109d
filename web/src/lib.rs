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
mod prebuilt;
mod prelude;
mod source;
mod state;
#[cfg(test)]
mod tests;

use wasm_bindgen::prelude::*;
use yew::AppHandle;

use crate::components::{Root, RootProps};
use crate::embedding::Look;
pub use crate::embedding::Remote;
pub use crate::host::Host;

/// One mounted element.
#[wasm_bindgen]
pub struct View {
    app: AppHandle<Root>,
    host: Host,
}

#[wasm_bindgen]
impl View {
    /// Draws the app inside `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, host: Host, look: JsValue) -> Self {
        let props = RootProps { host: host.clone(), look: Look::from_js(look) };
        Self { app: yew::Renderer::with_root_and_props(root, props).render(), host }
    }

    /// Follows a change of the `panes` or `readonly` attribute.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, look: JsValue) {
        self.app.update(RootProps { host: self.host.clone(), look: Look::from_js(look) });
    }

    /// Removes the app and ends its worker.
    pub fn destroy(self) {
        self.app.destroy();
    }
}
