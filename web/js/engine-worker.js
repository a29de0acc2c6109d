// Runs the engine. In: {request, blob?, parsed?}, served in order. Out: the engine's messages,
// {crash}, or before a file's answer a {parsed} that may be sent with that file again.
// A request that makes a file sends {file} before its last message.
import { assetUrl } from "./assets.js";
import { loadWasm } from "./load-wasm.js";
import { rehearse } from "./rehearsal.js";
import { bytesOf, prepare } from "./source-files.js";
import initWords, { wordEnds } from "./topicary-words.js";
import init, { Engine } from "./topicary-worker.js";

/**
 * @typedef {import("./source-files.js").Parsed} Parsed
 * @typedef {{ReadSource?: import("./source-files.js").ReadSource, WarmUp?: unknown}} Request
 * @typedef {{request: Request, blob?: Blob | ArrayBuffer, parsed?: Parsed}} Envelope
 */

const starting = loadWasm("topicary-worker_bg.wasm", init).then(() => new Engine());
/** @type {Promise<unknown>} */
let queue = starting.catch(crash);

let isIdle = true;

self.onmessage = (/** @type {MessageEvent<Envelope>} */ { data }) => {
  isIdle &&= "WarmUp" in Object(data.request);
  // Files are got ready side by side, ahead of their turn.
  const ready = withFileReady(data);
  ready.catch(() => {});
  queue = queue.then(async () => serve(await ready)).catch(crash);
};

/**
 * @param {Envelope} envelope
 * @returns {Promise<Envelope>}
 */
async function withFileReady({ request, blob, parsed: known }) {
  if (!request.ReadSource || !(blob instanceof Blob)) return { request, blob };
  await starting;
  const { source, content, parsed } = await prepare(request.ReadSource, blob, known);
  return { request: { ReadSource: source }, blob: content, parsed };
}

/** @param {Envelope} envelope */
async function serve({ request, blob, parsed }) {
  const engine = await starting;
  const reply = (/** @type {unknown} */ message) => self.postMessage(message);
  if (parsed) reply({ parsed });
  try {
    const bytes = new Uint8Array(blob ? await bytesOf(blob) : []);
    let message = engine.handle(request, bytes, reply);
    while (message.Failed?.NeedsTables) {
      /** @type {string[]} */
      const names = message.Failed.NeedsTables;
      const supplied = Promise.all(names.map((name) => supplyOnce(engine, name)));
      // Files are read while the tables of a warm-up are still on their way.
      if (request.WarmUp) {
        supplied.then(() => rehearse(request.WarmUp, fetched, () => isIdle)).catch(() => {});
        break;
      }
      await supplied;
      message = engine.handle(request, bytes, reply);
    }
    const parts = engine.takeOutput();
    if (parts.length > 0) reply({ file: new Blob(parts) });
    reply(message);
  } catch (error) {
    if (isTrap(error)) throw error;
    reply({ Failed: { Refused: /** @type {Error} */ (error).message } });
  }
}

/** @type {Map<string, Promise<void>>} */
const underway = new Map();
/** The tables of the warm-up. @type {Map<string, Uint8Array>} */
const fetched = new Map();

/** @type {(engine: Engine, name: string) => Promise<void>} */
function supplyOnce(engine, name) {
  const supplied = underway.get(name) ?? supply(engine, name).finally(() => underway.delete(name));
  underway.set(name, supplied);
  return supplied;
}

/** @type {(engine: Engine, name: string) => Promise<void>} */
async function supply(engine, name) {
  if (name !== "word-breaks") {
    const bytes = await table(name);
    if (isIdle) fetched.set(name, bytes);
    return engine.addTable(name, bytes);
  }
  await loadWasm("topicary-words_bg.wasm", initWords);
  engine.setWordBreaks(wordEnds);
}

/** @param {string} name */
async function table(name) {
  const response = await fetch(assetUrl(`tables/${name}`)).catch(() => undefined);
  if (!response?.ok) throw new Error(`The word table ${name} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @type {(error: unknown) => boolean} */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

/** After a trap the module's memory cannot be trusted, so the page replaces this worker. */
function crash(/** @type {Error} */ error) {
  const cause = isTrap(error) ? "It ran out of memory or met a fault of its own." : error.message;
  self.postMessage({ crash: cause });
}
