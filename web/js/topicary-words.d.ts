// What wasm-bindgen generates from crates/modules/src/bin/words.rs.
export { default } from "./topicary-worker.js";

export function wordEnds(text: string): Uint32Array;
