// What wasm-bindgen generates from crates/worker.
export default function init(options: {
  module_or_path: BufferSource | Response;
}): Promise<unknown>;

export class Engine {
  addTable(name: string, bytes: Uint8Array): void;
  setWordBreaks(wordEnds: (text: string) => Uint32Array): void;
  model(): string;
  isMultilingual(): boolean;
  withholdModel(
    lack: { NotAllowed: { model: string; bytes: number } } | { Unavailable: string },
  ): void;
  unknownTexts(texts: string[]): string[];
  addVectors(texts: string[], vectors: Int8Array): Uint8Array;
  addStoredVectors(model: string, bytes: Uint8Array): boolean;
  takeSnapshot(release: string): Uint8Array | undefined;
  offerSnapshot(bytes: Uint8Array, release: string): void;
  takeOutput(): BlobPart[];
  free(): void;
  handle(request: unknown, bytes: Uint8Array, report: (message: unknown) => void): Message;
}
type Message = { Failed?: { NeedsTables?: string[]; NeedsVectors?: string[] } };

export function hasPanicked(): boolean;
export function reserveMemory(bytes: number): void;
export function headBytes(): number;
export function readerFor(
  path: string,
  head: Uint8Array,
  options?: object,
): "light" | "office" | "archive" | "pdf";
export function sizeRefusal(bytes: number): string | undefined;
export function secondsToRead(bytes: number): number;
export function failureReason(seconds?: number): string;
