/** @import { Progress } from "../types/api.js" */

/** @typedef {Pick<Worker, "postMessage" | "terminate" | "onmessage" | "onerror">} EngineWorker */

/** Asks an engine worker one thing after another. It answers in the same order. */
export class EngineLine {
  #worker;
  /** @type {{ resolve: (answer: any) => void, reject: (reason: unknown) => void }[]} */
  #waiting = [];
  /** @type {{ reason: unknown } | undefined} */
  #closed;
  /** What the request that is being served has made, which is then its answer. @type {Blob | undefined} */
  #file;

  /**
   * @param {EngineWorker} worker
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(worker, onProgress) {
    this.#worker = worker;
    worker.onerror = (event) => {
      event.preventDefault();
      const cause = event.message ?? "engine-worker.js is missing or was blocked.";
      this.close(new Error(`The engine stopped. ${cause}`));
    };
    worker.onmessage = ({ data }) => {
      if (this.#closed) return;
      const file = this.#file;
      this.#file = undefined;
      if (data.crash) this.close(new Error(`The engine stopped. ${data.crash}`));
      else if (data.file) this.#file = data.file;
      else if (data.Failed) this.#waiting.shift()?.reject(new Error(data.Failed.Refused));
      else if (data.Done) this.#waiting.shift()?.resolve(file ?? Object.values(data.Done)[0]);
      else if (data.Progress) {
        try {
          onProgress({ stage: data.Progress[0], percent: data.Progress[1] });
        } catch (error) {
          this.close(error);
        }
      }
    };
  }

  /**
   * @param {object} request A `Request` of the topicary-session crate.
   * @param {Blob} [blob]
   * @returns {Promise<any>}
   */
  ask(request, blob) {
    if (this.#closed) return Promise.reject(this.#closed.reason);
    this.#worker.postMessage({ request, blob });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /**
   * Ends the worker at once. Whatever has been or will be asked fails with `reason`.
   * @param {unknown} [reason]
   */
  close(reason) {
    this.#closed ??= { reason };
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }
}
