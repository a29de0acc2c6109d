// What wasm-bindgen generates from crates/modules/src/bin/office.rs.
export { default, read } from "./topicary-pdf.js";

export function unpack(
  path: string,
  bytes: Uint8Array,
  options: string,
  onFile: (path: string, bytes: BlobPart, reader: "office" | "archive" | "pdf") => void,
): BlobPart[];
