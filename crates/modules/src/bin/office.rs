//! Reads everything but PDF, and unpacks archives and mail.

use js_sys::{Array, Function, Uint8Array};
use topicary_formats::read::{self, Format, Reader, Reading};
use topicary_modules::{options, to_json};
use wasm_bindgen::prelude::*;

/// Returns the file's `Reading` as JSON.
#[wasm_bindgen]
pub fn read(path: &str, bytes: &[u8], options_json: &str) -> Uint8Array {
    to_json(read::read_office(path, bytes, &options(options_json)))
}

/// Returns JSON of the own `Reading` of an archive or of mail, then of each file in it that needs
/// no heavy reader. Calls `on_file(path, bytes, job)` for each of the others.
#[wasm_bindgen]
pub fn unpack(path: &str, bytes: &[u8], options_json: &str, on_file: &Function) -> Array {
    let (mut options, readings) = (options(options_json), Array::new());
    let is_mail = Format::of(path, bytes, &options) == Ok(Format::Mail);
    // What the user says of mail is not true of its attachments.
    options.format.take_if(|_| is_mail);
    let unpack = if is_mail { read::unpack_mail } else { read::unpack };
    let archive = unpack(path, bytes, &mut |path, bytes| {
        let reading = match bytes.map(|bytes| (bytes, Format::of(path, bytes, &options))) {
            Ok((bytes, Ok(format))) if format.reader() != Reader::Light => {
                let (bytes, job) = (Uint8Array::from(bytes), format.job());
                on_file.call3(&JsValue::NULL, &path.into(), &bytes, &job.into()).unwrap_throw();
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
