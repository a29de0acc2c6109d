// What wasm-bindgen generates from crates/modules/src/bin/office.rs.
export { default, read } from "./topicary-pdf.js";

export function unpack(
  path: string,
  bytes: Uint8Array,
  onFile: (path: string, bytes: Uint8Array) => void,
  onFailure: (json: Uint8Array) => void,
): Uint8Array;
