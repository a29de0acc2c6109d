//! The encoder for browsers with relaxed SIMD.

/// Loads a packed model's network and vocabularies.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn load(
    network: &[u8],
    vocabularies: Vec<js_sys::Uint8Array>,
) -> Result<topicary_encoder_modules::Encoder, wasm_bindgen::JsError> {
    let kernel = topicary_encoder::Kernel::relaxed();
    topicary_encoder_modules::Encoder::load(network, &vocabularies, kernel)
}

fn main() {}
