//! How the script hands the engine the vectors that its encoder workers made.

use topicary_core::meaning::{Model, WIDTH};
use wasm_bindgen::prelude::*;

use crate::Engine;

#[wasm_bindgen]
impl Engine {
    /// The folder in `models/` of the model that suits the collection.
    pub fn model(&self) -> String {
        self.0.model().id().into()
    }

    /// Whether that is the multilingual model, about which the user is asked first.
    #[wasm_bindgen(js_name = isMultilingual)]
    pub fn is_multilingual(&self) -> bool {
        self.0.model() != Model::English
    }

    /// Makes it do without that model. `lack` is a `Lack`.
    #[wasm_bindgen(js_name = withholdModel)]
    pub fn withhold_model(&mut self, lack: JsValue) -> Result<(), JsError> {
        self.0.withhold_model(serde_wasm_bindgen::from_value(lack)?);
        Ok(())
    }

    /// Those of the texts that have no vector yet.
    #[wasm_bindgen(js_name = unknownTexts)]
    pub fn unknown_texts(&self, mut texts: Vec<String>) -> Result<Vec<String>, JsError> {
        let meanings = self.0.meanings(self.0.model())?;
        texts.retain(|text| !meanings.knows(text));
        Ok(texts)
    }

    /// Takes the texts' vectors, end to end. Gives them back in the form in which they are stored.
    #[wasm_bindgen(js_name = addVectors)]
    pub fn add_vectors(&self, texts: Vec<String>, vectors: &[i8]) -> Result<Vec<u8>, JsError> {
        let meanings = self.0.meanings(self.0.model())?;
        let before = meanings.count();
        meanings.add(&texts, vectors.as_chunks::<WIDTH>().0);
        Ok(meanings.to_bytes(before))
    }

    /// Takes stored vectors. Tells whether they were whole, and of a model that is still in use.
    #[wasm_bindgen(js_name = addStoredVectors)]
    pub fn add_stored_vectors(&self, model: &str, bytes: &[u8]) -> bool {
        let model = Model::ALL.into_iter().find(|known| known.id() == model);
        let meanings = model.and_then(|model| self.0.meanings(model).ok());
        meanings.is_some_and(|meanings| meanings.add_bytes(bytes).is_ok())
    }
}
