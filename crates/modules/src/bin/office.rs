//! Reads everything but PDF, and unpacks archives.

use js_sys::{Function, Uint8Array};
use topicary_formats::read::{self, Reading};
use topicary_modules::{options, to_json};
use wasm_bindgen::prelude::*;

/// Returns the file's `Reading` as JSON.
#[wasm_bindgen]
pub fn read(path: &str, bytes: &[u8], options_json: &str) -> Uint8Array {
    to_json(&read::read_office(path, bytes, &options(options_json)))
}

/// Calls `on_file(path, bytes)` for each file, or `on_failure(json)` with its `Reading`.
/// Returns the archive's own `Reading` as JSON.
#[wasm_bindgen]
pub fn unpack(path: &str, bytes: &[u8], on_file: &Function, on_failure: &Function) -> Uint8Array {
    to_json(&read::unpack(path, bytes, &mut |path, bytes| {
        let called = match bytes {
            Ok(bytes) => on_file.call2(&JsValue::NULL, &path.into(), &Uint8Array::from(bytes)),
            Err(why) => on_failure.call1(&JsValue::NULL, &to_json(&Reading::skipped(path, why))),
        };
        called.unwrap_throw();
    }))
}

fn main() {}
