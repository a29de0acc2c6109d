//! The components inside the `<topicary-view>` element.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[component]
fn App() -> Html {
    html! { <h1>{ "Topicary" }</h1> }
}

/// One mounted element.
#[wasm_bindgen]
pub struct View(AppHandle<App>);

#[wasm_bindgen]
impl View {
    /// Draws the app inside `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: web_sys::Element, _host: JsValue) -> Self {
        Self(yew::Renderer::<App>::with_root(root).render())
    }

    /// Removes the app and ends its worker.
    pub fn destroy(self) {
        self.0.destroy();
    }
}
