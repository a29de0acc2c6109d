//! Opens a hierarchy that the command built, on the page's own thread and with no engine.

use std::sync::Arc;

use js_sys::Uint8Array;
use topicary_formats::prebuilt;
use topicary_session::Browser;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

pub async fn open(file: &Blob) -> Result<Browser, String> {
    let buffer = JsFuture::from(file.array_buffer()).await;
    let bytes =
        Uint8Array::new(&buffer.map_err(|_| "The hierarchy could not be opened.")?).to_vec();
    let (hierarchy, documents) = prebuilt::read(&bytes).map_err(|error| error.to_string())?;
    Ok(Browser::new(hierarchy, Arc::new(documents)))
}
