//! What the two modules share. They differ only in their kernel.

use js_sys::Uint8Array;
use topicary_encoder::{Kernel, Script};
use wasm_bindgen::prelude::*;

/// A model that is ready to run.
#[wasm_bindgen]
pub struct Encoder(topicary_encoder::Encoder);

impl Encoder {
    /// Loads a packed model's files.
    pub fn load(network: &[u8], parts: &[Uint8Array], kernel: Kernel) -> Result<Self, JsError> {
        let parts: Vec<Vec<u8>> = parts.iter().map(Uint8Array::to_vec).collect();
        let parts: Vec<&[u8]> = parts.iter().map(Vec::as_slice).collect();
        Ok(Self(topicary_encoder::Encoder::new(network, &parts, kernel)?))
    }
}

#[wasm_bindgen]
impl Encoder {
    /// The texts' vectors, end to end.
    pub fn encode(&self, texts: Vec<String>) -> Vec<i8> {
        self.0.encode(&texts).into_flattened()
    }

    /// The files of the vocabularies that these texts need.
    #[wasm_bindgen(js_name = vocabulariesFor)]
    pub fn vocabularies_for(&self, texts: Vec<String>) -> Vec<String> {
        self.0.scripts_of(&texts).into_iter().map(Script::file_name).collect()
    }
}
