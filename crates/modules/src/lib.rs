//! What the reader modules share. Each module is a binary that links only the reader it names.

use js_sys::Uint8Array;
use topicary_formats::read::{ReadOptions, Reading};
use wasm_bindgen::UnwrapThrowExt;

/// Options from their JSON.
pub fn options(json: &str) -> ReadOptions {
    serde_json::from_str(json).expect_throw("the engine has checked the options")
}

/// A reading as the bytes of its JSON, for the engine's module to take in.
pub fn to_json(reading: Reading) -> Uint8Array {
    reading.into_json().as_slice().into()
}
