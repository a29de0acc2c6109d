//! The engine's WebAssembly entry, for a Worker or for Node.
use wasm_bindgen as _;
