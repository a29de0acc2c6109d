//! What the worker's script needs to know of a file before it is read.

use topicary_formats::read::{Format, ReadError, limits};
use wasm_bindgen::prelude::*;

/// How many of a file's first bytes [`reader_for`] needs.
#[wasm_bindgen(js_name = headBytes)]
pub fn head_bytes() -> usize {
    Format::HEAD_BYTES
}

/// `"office"`, `"archive"`, `"pdf"`, or `"light"` for what the engine reads or refuses itself.
#[wasm_bindgen(js_name = readerFor)]
pub fn reader_for(path: &str, head: &[u8], options: JsValue) -> String {
    let options = serde_wasm_bindgen::from_value(options).unwrap_or_default();
    Format::of(path, head, &options).map_or("light", Format::job).into()
}

/// Why a file of this size is not read, if it is not.
#[wasm_bindgen(js_name = sizeRefusal)]
pub fn size_refusal(bytes: f64) -> Option<String> {
    limits::check_file_size(bytes as u64).err().map(|error| error.to_string())
}

/// How long a heavy reader may take over a file of this size.
#[wasm_bindgen(js_name = secondsToRead)]
pub fn seconds_to_read(bytes: f64) -> u32 {
    limits::seconds_to_read(bytes as u64)
}

/// What to tell the user of a reader that was stopped after these seconds, or else crashed.
#[wasm_bindgen(js_name = failureReason)]
pub fn failure_reason(seconds: Option<u32>) -> String {
    seconds.map_or(ReadError::Crashed, ReadError::TimedOut).to_string()
}
