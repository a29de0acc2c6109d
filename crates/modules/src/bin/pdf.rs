//! Reads PDF.

use js_sys::Uint8Array;
use topicary_formats::read::read_pdf;
use topicary_modules::{options, to_json};
use wasm_bindgen::prelude::*;

/// Returns the file's `Reading` as JSON.
#[wasm_bindgen]
pub fn read(path: &str, bytes: &[u8], options_json: &str) -> Uint8Array {
    to_json(read_pdf(path, bytes, &options(options_json)))
}

fn main() {}
