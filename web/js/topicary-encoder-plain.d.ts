// What wasm-bindgen generates from crates/encoder-modules.
export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export interface Encoder {
  encode(texts: string[]): Int8Array;
  vocabulariesFor(texts: string[]): string[];
  free(): void;
}

export function load(network: Uint8Array, vocabularies: Uint8Array[]): Encoder;
