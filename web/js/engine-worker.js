// Runs the engine. In: {request, blob?, parsed?}, served in order. Out: the engine's messages,
// {crash}, or before a file's answer a {parsed} that may be sent with that file again.
// A request that makes a file sends {file} before its last message.
// What may spare a later engine some work goes out as {learnt}, and comes in as {legacy}.
import { assetUrl } from "./assets.js";
import { holdLifeline } from "./lifeline.js";
import { loadWasm } from "./load-wasm.js";
import { VectorSupplier } from "./meaning/supplier.js";
import { rehearse } from "./rehearsal.js";
import release from "./release.js";
import { bytesOf, load, prepare } from "./source-files.js";
import initWords, { wordEnds } from "./topicary-words.js";
import init, { Engine, hasPanicked } from "./topicary-worker.js";

/**
 * @typedef {import("./source-files.js").Parsed} Parsed
 * @typedef {{ReadSource?: import("./source-files.js").ReadSource, WarmUp?: unknown,
 *   Build?: {settings?: import("../types/api.js").Settings}}} Request
 * @typedef {{request: Request, blob?: Blob, parsed?: Parsed}} Envelope
 * @typedef {import("./engine-memory.js").Legacy} Legacy
 */

const LARGE_BYTES = 10_000_000;
const OUT_OF_MEMORY =
  "It ran out of memory. Take some files out, or use the command: topicary build FILES -o concepts.html";

/** By then the page has asked for all that it draws first. */
const SNAPSHOT_DELAY_MS = 300;

const starting = loadWasm("topicary-worker_bg.wasm", init).then(() => new Engine());
const supplying = starting.then((engine) => new VectorSupplier(engine, reply));
/** @type {Promise<unknown>} */
let queue = supplying.catch(crash);
/** @type {Promise<unknown> | undefined} Reading keeps this thread busy, so it waits for this. */
let encodersStarting;
/** Aborted by a build that needs no model, which then need not wait for earlier requests' vectors. */
let waitForVectors = new AbortController();

/** The model of earlier engines, or null if none should be loaded ahead. @type {string | null | undefined} */
let likelyModel;

let isIdle = true;
let hasBuilt = false;
holdLifeline();

self.onmessage = (/** @type {MessageEvent<Envelope | {legacy: Legacy}>} */ { data }) => {
  if ("legacy" in data) return inherit(data.legacy);
  const { request, blob, parsed } = data;
  const isFirst = isIdle;
  isIdle &&= "WarmUp" in Object(request);
  if (request.Build) lookAhead(request.Build.settings);
  // Files that come after a build are an addition, which needs the encoders again.
  if (hasBuilt && request.ReadSource)
    [hasBuilt, encodersStarting, likelyModel] = [false, undefined, undefined];
  hasBuilt ||= Boolean(request.Build);
  const source = request.ReadSource;
  // Files are got ready side by side, ahead of their turn.
  const file = source && blob && starting.then(() => prepare(source, blob, parsed, isFirst));
  file?.catch(() => {});
  const { signal } = waitForVectors;
  inTurn(() => (file ? serveFile(file) : serve(request, blob, signal)));
};

/** @param {() => Promise<void>} task */
function inTurn(task) {
  queue = queue.then(task).catch(crash);
}

/** @param {Legacy} legacy */
function inherit({ vectors, snapshot, isStored }) {
  // A project that is reopened has its vectors, and may never need the encoders.
  if (vectors.length > 0) likelyModel = isStored ? null : vectors.at(-1)?.model;
  const add = (/** @type {Engine} */ engine) => {
    vectors.forEach(({ model, bytes }) => engine.addStoredVectors(model, bytes));
    if (snapshot) engine.offerSnapshot(snapshot, release);
  };
  starting.then(add, () => {}).catch(crash);
}

async function sendSnapshot() {
  const snapshot = (await starting).takeSnapshot(release);
  if (snapshot) reply({ learnt: { snapshot } });
}

/**
 * A build is asked for before its files have been read, so the model can load meanwhile.
 * @param {import("../types/api.js").Settings} settings
 */
function lookAhead({ meaning = true, method, namesIn } = {}) {
  if (meaning && (method !== "terms" || namesIn)) {
    encodersStarting ??= supplying
      .then((supplier) => (likelyModel === null ? undefined : supplier.prepare(likelyModel)))
      .catch(() => {});
  } else {
    waitForVectors.abort(new Error("Another build took this one's place."));
    waitForVectors = new AbortController();
  }
}

const reply = (/** @type {unknown} */ message) => self.postMessage(message);

/** @param {Promise<import("./source-files.js").Prepared>} prepared */
async function serveFile(prepared) {
  const { source, content, parsed } = await load(await prepared);
  if (parsed) reply({ parsed });
  await encodersStarting;
  await serve({ ReadSource: source }, content);
  // The build comes next and gives the garbage collector no turn, so this frees the bytes now.
  if (content.byteLength > LARGE_BYTES) content.transfer?.(0);
}

/** @type {(request: Request, content?: Blob | ArrayBuffer, signal?: AbortSignal) => Promise<void>} */
async function serve(request, content, signal = waitForVectors.signal) {
  const [engine, supplier] = await Promise.all([starting, supplying]);
  supplier.isAllowed ||= "AllowModel" in Object(request);
  if (request.Build) supplier.translates = Boolean(request.Build.settings?.namesIn);
  try {
    const bytes = new Uint8Array(content ? await bytesOf(content) : []);
    let message = engine.handle(request, bytes, reply);
    while (message.Failed?.NeedsTables || message.Failed?.NeedsVectors) {
      const { NeedsTables: names = [], NeedsVectors: texts } = message.Failed;
      const supplied = Promise.all(names.map((name) => supplyOnce(engine, name)));
      // Files are read while the tables of a warm-up are still on their way.
      if (request.WarmUp) {
        supplied
          .then((tables) => rehearse(request.WarmUp, new Map(tables), () => isIdle))
          .catch(() => {});
        break;
      }
      await (texts ? supplier.supply(texts, signal) : supplied);
      message = engine.handle(request, bytes, reply);
    }
    const parts = engine.takeOutput();
    if (parts.length > 0) reply({ file: new Blob(parts) });
    reply(message);
    if (request.Build) setTimeout(inTurn, SNAPSHOT_DELAY_MS, sendSnapshot);
  } catch (error) {
    if (isTrap(error)) throw error;
    reply({ Failed: { Refused: /** @type {Error} */ (error).message } });
  }
}

/** @typedef {[name: string, bytes: Uint8Array]} Supplied */

/** @type {Map<string, Promise<Supplied>>} */
const underway = new Map();

/** @type {(engine: Engine, name: string) => Promise<Supplied>} */
function supplyOnce(engine, name) {
  const supplied = underway.get(name) ?? supply(engine, name).finally(() => underway.delete(name));
  underway.set(name, supplied);
  return supplied;
}

/** @type {(engine: Engine, name: string) => Promise<Supplied>} */
async function supply(engine, name) {
  if (name !== "word-breaks") {
    const bytes = await table(name);
    engine.addTable(name, bytes);
    return [name, bytes];
  }
  await loadWasm("topicary-words_bg.wasm", initWords);
  engine.setWordBreaks(wordEnds);
  return [name, new Uint8Array()];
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
  if (!isTrap(error)) return reply({ crash: error.message });
  const isFault = hasPanicked() || /stack/.test(error.message);
  reply({ crash: isFault ? "It met a fault of its own." : OUT_OF_MEMORY });
}
