//! The browser's storage, as `js/projects/shelf.js` offers it.

use js_sys::{Array, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Shelf;

    #[wasm_bindgen(method)]
    pub fn start(this: &Shelf, tell: &Closure<dyn Fn(JsValue)>);
    #[wasm_bindgen(method)]
    pub fn load(this: &Shelf, id: &str) -> Promise;
    /// Makes a project that is not stored yet the open one.
    #[wasm_bindgen(method)]
    pub fn begin(this: &Shelf, id: Option<&str>);
    #[wasm_bindgen(method)]
    pub fn save(this: &Shelf, changes: u32, content: &Object, fallback: Option<&Object>);
    /// Whether the build after the latest change is under way.
    #[wasm_bindgen(method, js_name = noteRebuilding)]
    pub fn note_rebuilding(this: &Shelf, is_rebuilding: bool);
    /// Stores a project without opening it.
    #[wasm_bindgen(method)]
    pub fn add(this: &Shelf, content: &Object);
    #[wasm_bindgen(method)]
    pub fn close(this: &Shelf, and_delete: bool);
    #[wasm_bindgen(method)]
    pub fn remove(this: &Shelf, id: &str);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Shelf);
    #[wasm_bindgen(method)]
    pub(super) fn durable(this: &Shelf, source: &Blob) -> Blob;

    /// What `load` gives.
    #[derive(Clone, PartialEq)]
    pub type Loaded;

    #[wasm_bindgen(method, getter)]
    pub fn header(this: &Loaded) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn blobs(this: &Loaded) -> Array;
    /// The last state that gave a hierarchy, if the latest has given none.
    #[wasm_bindgen(method, getter)]
    pub fn fallback(this: &Loaded) -> Option<Loaded>;
    /// Whether the build after the latest change was only left, or is known to spare its tab.
    #[wasm_bindgen(method, getter = mayBuild)]
    pub fn may_build(this: &Loaded) -> bool;
    #[wasm_bindgen(method)]
    pub fn adopt(this: &Loaded);
}
