//! Reads everything but PDF, and unpacks archives.

use js_sys::{Array, Function, Uint8Array};
use topicary_formats::read::{self, Format, Reader, Reading};
use topicary_modules::{options, to_json};
use wasm_bindgen::prelude::*;

/// Returns the file's `Reading` as JSON.
#[wasm_bindgen]
pub fn read(path: &str, bytes: &[u8], options_json: &str) -> Uint8Array {
    to_json(read::read_office(path, bytes, &options(options_json)))
}

/// Returns JSON of the archive's own `Reading`, then of each file that needs no heavy reader.
/// Calls `on_file(path, bytes, is_pdf)` for each of the others.
#[wasm_bindgen]
pub fn unpack(path: &str, bytes: &[u8], options_json: &str, on_file: &Function) -> Array {
    let (options, readings) = (options(options_json), Array::new());
    let archive = read::unpack(path, bytes, &mut |path, bytes| {
        let reading = match bytes
            .map(|bytes| (bytes, Format::detect(path, bytes).map(Format::reader)))
        {
            Ok((bytes, Ok(reader @ (Reader::Office | Reader::Pdf)))) => {
                let (bytes, is_pdf) = (Uint8Array::from(bytes), reader == Reader::Pdf);
                on_file.call3(&JsValue::NULL, &path.into(), &bytes, &is_pdf.into()).unwrap_throw();
                return;
            }
            Ok((bytes, _)) => read::read_office(path, bytes, &options),
            Err(why) => Reading::skipped(path, why),
        };
        readings.push(&to_json(reading));
    });
    readings.unshift(&to_json(archive));
    readings
}

fn main() {}
