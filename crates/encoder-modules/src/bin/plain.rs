//! The encoder for any browser with SIMD.

use js_sys::Uint8Array;
use topicary_encoder::Kernel;
use topicary_encoder_modules::Encoder;
use wasm_bindgen::prelude::*;

/// Loads a packed model's network and vocabularies.
#[wasm_bindgen]
pub fn load(network: &[u8], vocabularies: Vec<Uint8Array>) -> Result<Encoder, JsError> {
    Encoder::load(network, &vocabularies, Kernel::fastest())
}

fn main() {}
