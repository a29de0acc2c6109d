//! Opens a hierarchy that the command built, on the page's own thread and with no engine.

use std::sync::Arc;

use js_sys::Uint8Array;
use topicary_formats::prebuilt;
use topicary_session::Browser;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::source::Source;

const TELLING_BYTES: i32 = 200;

/// Nothing, unless the sources are one such hierarchy.
pub async fn open(sources: &[Source]) -> Option<Result<Browser, String>> {
    let [Source { blob, .. }] = sources else { return None };
    let start = bytes(&blob.slice_with_i32_and_i32(0, TELLING_BYTES).ok()?).await?;
    if !prebuilt::is_prebuilt(&start) {
        return None;
    }
    Some(match prebuilt::read(&bytes(blob).await?) {
        Ok((hierarchy, documents)) => Ok(Browser::new(hierarchy, Arc::new(documents))),
        Err(error) => Err(error.to_string()),
    })
}

async fn bytes(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(blob.array_buffer()).await.ok()?).to_vec())
}
