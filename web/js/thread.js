import { Worker } from "node:worker_threads";

/** As much of the web's `Worker` as Topicary uses, on a thread of Node. */
export class Thread {
  #thread;
  /** @type {((event: any) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onerror = null;

  /**
   * @param {string} script
   * @param {{ name: string }} options
   */
  constructor(script, { name }) {
    // The host's switches are left out, since some (--input-type) are errors in a thread.
    this.#thread = new Worker(new URL("./node-thread.js", import.meta.url), {
      workerData: { script, name },
      execArgv: [],
    });
    this.#thread.on("message", (data) => this.onmessage?.({ data }));
    this.#thread.on("error", ({ message }) =>
      this.onerror?.(Object.assign(new Event("error"), { message })),
    );
  }

  /**
   * @param {unknown} message
   * @param {any} [transfer]
   */
  postMessage(message, transfer) {
    this.#thread.postMessage(message, transfer);
  }

  terminate() {
    this.#thread.terminate();
  }
}
