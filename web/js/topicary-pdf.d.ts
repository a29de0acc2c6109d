// What wasm-bindgen generates from crates/modules/src/bin/pdf.rs.
export { default } from "./topicary-worker.js";

export function read(path: string, bytes: Uint8Array, options: string): BlobPart;
