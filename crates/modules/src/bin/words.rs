//! Finds the words in Chinese, Japanese and Thai.

use wasm_bindgen::prelude::*;

/// The offset in UTF-8 at which each word ends.
#[wasm_bindgen(js_name = wordEnds)]
pub fn word_ends(text: &str) -> Vec<usize> {
    topicary_word_breaks::word_ends(text)
}

fn main() {}
