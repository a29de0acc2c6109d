// Gets a file ready for the engine, which has only the light readers. Other files go to a reader
// worker, and the engine is handed the readings that come back.
import { runReader } from "./reader-pool.js";
import { smallFileBytes } from "./small-files.js";
import {
  failureReason,
  headBytes,
  readerFor,
  secondsToRead,
  sizeRefusal,
} from "./topicary-worker.js";

/**
 * @typedef {{path: string, options?: object, pasted?: boolean, parsed?: boolean}} ReadSource
 * @typedef {{key: string, readings: Blob}} Parsed A heavy reader's work, which the page keeps so
 *   that a new engine need not repeat it.
 * @typedef {{source: ReadSource, content: Blob | ArrayBuffer, parsed?: Parsed}} Prepared
 */

/** A file up to this size is read whole at once, together with its neighbours. */
const SMALL_BYTES = 64_000;
/** A first file up to this size is read whole at once too, which saves a turn of waiting. */
const FIRST_BYTES = 10_000_000;

/**
 * @param {ReadSource} source
 * @param {Blob} blob
 * @param {Parsed | undefined} known What an earlier engine had made of this blob.
 * @param {boolean} isFirst Whether it is the first that this engine reads.
 * @returns {Promise<Prepared>}
 */
export async function prepare(source, blob, known, isFirst) {
  const key = toJson(source);
  if (known?.key === key) return asReadings(source, known.readings);
  try {
    const refusal = sizeRefusal(blob.size);
    if (refusal) throw new Error(refusal);
    const isWhole = blob.size <= (isFirst ? FIRST_BYTES : SMALL_BYTES);
    const head = await bytesOf(isWhole ? blob : blob.slice(0, headBytes()));
    const start = new Uint8Array(head, 0, Math.min(head.byteLength, headBytes()));
    const reader = source.pasted ? "light" : readerFor(source.path, start, source.options);
    if (reader === "light") return { source, content: isWhole ? head : blob };
    const options = toJson(source.options ?? {});
    const readings = new Blob(await readHeavy({ path: source.path, blob, reader }, options));
    return { ...asReadings(source, readings), parsed: { key, readings } };
  } catch (error) {
    return asSkipped(source, error);
  }
}

/**
 * Brings a prepared file into memory, which waits for its turn since it may be large.
 * @param {Prepared} prepared
 * @returns {Promise<Prepared & {content: ArrayBuffer}>}
 */
export async function load(prepared) {
  return bytesOf(prepared.content).then(
    (content) => ({ ...prepared, content }),
    (error) => load(asSkipped(prepared.source, error)),
  );
}

/** @type {(source: ReadSource, content: Blob) => Prepared} */
const asReadings = (source, content) => ({ source: { ...source, parsed: true }, content });

/** @type {(source: ReadSource, error: unknown) => Prepared} */
const asSkipped = (source, error) =>
  asReadings(source, skipped(source.path, /** @type {Error} */ (error).message));

/**
 * The file's reading, then those of the files in it. Throws if a later try could do better.
 * @param {import("./reader-worker.js").HeavyFile} file
 * @param {string} options
 * @returns {Promise<Blob[]>}
 */
async function readHeavy(file, options) {
  const seconds = secondsToRead(file.blob.size);
  const result = await runReader({ ...file, options }, seconds);
  if ("unavailable" in result) throw new Error(result.unavailable);
  if (!("readings" in result)) {
    return [skipped(file.path, failureReason("timedOut" in result ? seconds : undefined))];
  }
  const parts = await Promise.all(result.files.map((part) => readHeavy(part, options)));
  return [result.readings, ...parts.flat()];
}

/** @param {Blob | ArrayBuffer} content */
export async function bytesOf(content) {
  if (!(content instanceof Blob)) return content;
  const reading = content.size <= SMALL_BYTES ? smallFileBytes(content) : content.arrayBuffer();
  return reading.catch(() => {
    throw new Error("It could not be opened. It may have been moved or changed: add it again.");
  });
}

/** @type {(path: string, reason: string) => Blob} */
const skipped = (path, reason) =>
  new Blob([JSON.stringify({ path, status: "skipped", notes: [reason] })]);

/** Rust's maps arrive as `Map`s, which JSON would otherwise leave empty. @param {object} value */
const toJson = (value) =>
  JSON.stringify(value, (_, it) => (it instanceof Map ? Object.fromEntries(it) : it));
