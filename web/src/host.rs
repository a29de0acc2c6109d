//! What the element's JavaScript wrapper lends to the app.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Worker};

#[wasm_bindgen]
extern "C" {
    /// The object that `topicary.js` passes in.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Whether the element is the whole site, and so may use its address and storage.
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Host) -> bool;

    /// Where one of the site's own files is.
    #[wasm_bindgen(method, js_name = assetUrl)]
    pub fn asset_url(this: &Host, name: &str) -> String;

    /// Starts one of the site's own scripts as a worker.
    #[wasm_bindgen(method, catch, js_name = startWorker)]
    pub fn start_worker(this: &Host, name: &str) -> Result<Worker, JsValue>;

    /// The files of a drop as `[path, blob]` pairs, with folders unfolded.
    #[wasm_bindgen(method, js_name = droppedFiles)]
    pub fn dropped_files(this: &Host, transfer: &DataTransfer) -> Promise;
}
