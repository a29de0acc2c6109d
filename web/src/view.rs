use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::AppHandle;
use yew::prelude::*;

use crate::components::Root;
use crate::look::Look;
use crate::{Host, dom};

/// A place in the DOM where one app after another can run.
///
/// Yew never frees the node that it was started on, nor the listeners that it put there. So a view
/// is not destroyed with its element: it is emptied, and serves the next one.
#[wasm_bindgen]
pub struct View {
    mount: AppHandle<Mount>,
    emptied: u32,
}

#[wasm_bindgen]
impl View {
    /// An empty view inside `root`.
    #[wasm_bindgen(constructor)]
    pub fn new(root: Element) -> Self {
        Self { mount: yew::Renderer::with_root(root).render(), emptied: 0 }
    }

    /// Starts an app, or gives the running one another look.
    pub fn show(&mut self, host: Host, look: JsValue) {
        let app =
            html! { <Root key={self.emptied} {host} look={dom::from_js::<Look>(Some(look))} /> };
        self.mount.update(MountProps { app });
    }

    /// Removes the app and ends its worker.
    pub fn empty(&mut self) {
        self.emptied += 1;
        self.mount.update(MountProps::default());
    }
}

#[derive(Default, PartialEq, Properties)]
struct MountProps {
    app: Html,
}

#[component]
fn Mount(props: &MountProps) -> Html {
    props.app.clone()
}
