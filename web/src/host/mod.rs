//! What the element's JavaScript wrapper lends to the app.

mod shelf;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DataTransfer, Worker};

pub use self::shelf::{Loaded, Shelf};

#[wasm_bindgen]
extern "C" {
    /// The object that `element.js` passes in.
    #[derive(Clone, PartialEq)]
    pub type Host;

    /// Whether the element is the whole site, and so may use its address and storage.
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Host) -> bool;

    /// Whether the source is a hierarchy that was built beforehand.
    #[wasm_bindgen(method, getter)]
    pub fn prebuilt(this: &Host) -> bool;

    /// Whether what is on its way is known not to be such a hierarchy, and so will need the engine.
    #[wasm_bindgen(method, js_name = expectsDocuments)]
    pub fn expects_documents(this: &Host) -> bool;

    /// Where one of the site's own files is.
    #[wasm_bindgen(method, js_name = assetUrl)]
    pub fn asset_url(this: &Host, name: &str) -> Option<String>;

    /// Starts one of the site's own scripts as a worker.
    #[wasm_bindgen(method, catch, js_name = startWorker)]
    pub fn start_worker(this: &Host, name: &str) -> Result<Worker, JsValue>;

    /// Brings a model into the browser's cache, and calls `tell` with each percentage that is done.
    #[wasm_bindgen(method, js_name = fetchModel)]
    pub fn fetch_model(this: &Host, model: &str, tell: &JsValue) -> Promise;

    /// The files of a drop as `[path, blob]` pairs, with folders unfolded.
    #[wasm_bindgen(method, js_name = droppedFiles)]
    pub fn dropped_files(this: &Host, transfer: &DataTransfer) -> Promise;

    /// Lends the wrapper its way to the app's state.
    #[wasm_bindgen(method)]
    pub fn connect(this: &Host, remote: JsValue);

    /// Dispatches the event `topicary-<name>` on the element.
    #[wasm_bindgen(method)]
    pub fn tell(this: &Host, name: &str, detail: &JsValue);

    /// Keeps the element's `settings` property up to date.
    #[wasm_bindgen(method, js_name = keepSettings)]
    pub fn keep_settings(this: &Host, settings: JsValue);

    /// Takes the documents from the element's own source again.
    #[wasm_bindgen(method)]
    pub fn reload(this: &Host);

    /// Gives up on documents that are still on their way.
    #[wasm_bindgen(method, js_name = stopLoading)]
    pub fn stop_loading(this: &Host);

    /// Hands a file to the user.
    #[wasm_bindgen(method)]
    pub fn download(this: &Host, file: &Blob, name: &str, media_type: &str);

    /// Draws an SVG file as a PNG file.
    #[wasm_bindgen(method, js_name = svgToPng)]
    pub fn svg_to_png(this: &Host, svg: &Blob) -> Promise;

    /// The browser's storage, which only the site uses.
    #[wasm_bindgen(method, getter)]
    pub fn shelf(this: &Host) -> Option<Shelf>;
}

impl Host {
    /// The stored copy of a source if there is one, which outlasts changes to the user's own file.
    pub fn durable(&self, source: &Blob) -> Blob {
        self.shelf().map_or_else(|| source.clone(), |shelf| shelf.durable(source))
    }
}
