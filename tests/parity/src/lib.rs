//! The build script makes some hierarchies natively, and the test makes them again in a browser.
#![cfg(test)]

mod hierarchies;

use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_dedicated_worker);

#[wasm_bindgen_test]
fn every_method_gives_the_same_hierarchy_as_native_code() {
    let native = include_str!(concat!(env!("OUT_DIR"), "/native.txt"));
    let here = hierarchies::of_every_method();
    assert!(native.matches("Link {").count() > 50, "too few links to prove anything");
    for (here, native) in here.lines().zip(native.lines()) {
        assert_eq!(here, native);
    }
    assert_eq!(here.len(), native.len());
}
