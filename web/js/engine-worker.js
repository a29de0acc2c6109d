// Runs the engine. In: {request, blob?}, served in order. Out: the engine's messages, or {crash}.
// A request that makes a file sends {file} before its last message.
import { assetUrl } from "./assets.js";
import { loadWasm } from "./load-wasm.js";
import init, { Engine } from "./topicary-worker.js";

/** @typedef {{request: unknown, blob?: Blob}} Envelope */

const starting = loadWasm("topicary-worker_bg.wasm", init).then(() => new Engine());
/** @type {Promise<unknown>} */
let queue = starting.catch(crash);

self.onmessage = (/** @type {MessageEvent<Envelope>} */ { data }) => {
  queue = queue.then(() => serve(data)).catch(crash);
};

/** @param {Envelope} envelope */
async function serve({ request, blob }) {
  const engine = await starting;
  const reply = (/** @type {unknown} */ message) => self.postMessage(message);
  try {
    const bytes = new Uint8Array(blob ? await blob.arrayBuffer().catch(unreadable) : []);
    let message = engine.handle(request, bytes, reply);
    while (message.Failed?.NeedsTables) {
      /** @type {string[]} */
      const names = message.Failed.NeedsTables;
      await Promise.all(names.map(async (name) => engine.addTable(name, await table(name))));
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

/** @returns {never} */
function unreadable() {
  throw new Error("It could not be opened. It may have been moved or changed: add it again.");
}

/** @param {string} name */
async function table(name) {
  const response = await fetch(assetUrl(`tables/${name}`)).catch(() => undefined);
  if (!response?.ok) throw new Error(`The word table ${name} could not be loaded.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {unknown} error */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

/** After a trap the module's memory cannot be trusted, so the page replaces this worker. */
function crash(/** @type {Error} */ error) {
  const cause = isTrap(error) ? "It ran out of memory or met a fault of its own." : error.message;
  self.postMessage({ crash: cause });
}
