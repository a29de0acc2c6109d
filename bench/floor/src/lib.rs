//! The least that any method must do: split a text into words and number them.

use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

/// The number of each word of UTF-8 `text`, in order.
#[wasm_bindgen(js_name = numberWords)]
pub fn number_words(mut text: Vec<u8>) -> Vec<u32> {
    text.make_ascii_lowercase();
    let mut numbers = FxHashMap::default();
    text.split(|byte| byte.is_ascii() && !byte.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(|word| {
            let next = numbers.len() as u32;
            *numbers.entry(word).or_insert(next)
        })
        .collect()
}
