//! The way from the engine to the word-break module, which has a memory of its own.

use std::cell::RefCell;

use js_sys::{Function, Uint32Array};
use wasm_bindgen::prelude::*;

thread_local! {
    // The core wants a function that threads can share, which a JavaScript one is not.
    static FIND: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn set(find: Function) {
    FIND.set(Some(find));
}

pub fn word_ends(text: &str) -> Vec<usize> {
    let ends = FIND.with_borrow(|find| find.as_ref()?.call1(&JsValue::NULL, &text.into()).ok());
    let ends: Uint32Array = ends.expect_throw("the word-break module has failed").unchecked_into();
    ends.to_vec().into_iter().map(|end| end as usize).collect()
}
