// Runs one of the site's worker scripts on a thread of Node, by lending it a web worker's globals.
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { Thread } from "./thread.js";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);

// Node 20 has no navigator.
globalThis.navigator ??= /** @type {Navigator} */ ({ hardwareConcurrency: availableParallelism() });

Object.assign(globalThis, {
  self: globalThis,
  name: workerData.name,
  origin: new URL(workerData.script).origin,
  Worker: Thread,
  postMessage: port.postMessage.bind(port),
  /** @param {string} url */
  async fetch(url) {
    const headers = url.endsWith(".wasm") ? { "content-type": "application/wasm" } : undefined;
    return new Response(await readFile(new URL(url)), { headers });
  },
});

await import(workerData.script);
port.on("message", (data) => self.onmessage?.(new MessageEvent("message", { data })));
