// Calls from a thread to a worker's functions, each of which may send news before its result.
import { startWorker } from "../assets.js";

/**
 * For the worker.
 * @param {Record<string, (argument: any, tell: (news: any) => void) => unknown>} methods
 */
export function answerCalls(methods) {
  self.onmessage = async ({ data: { id, method, argument } }) => {
    try {
      const result = await methods[method](argument, (news) => self.postMessage({ id, news }));
      self.postMessage({ id, result });
    } catch (error) {
      self.postMessage({ id, error: /** @type {Error} */ (error).message });
    }
  };
}

export class Callee {
  #worker;
  #lastId = 0;
  /** @type {Map<number, { resolve(result: any): void, reject(error: Error): void, hear?(news: any): void }>} */
  #calls = new Map();
  /** @type {Error | undefined} */
  #failure;

  /** @param {string} script */
  constructor(script) {
    this.#worker = startWorker(script);
    this.#worker.onmessage = ({ data: { id, news, result, error } }) => {
      const call = this.#calls.get(id);
      if (news) return call?.hear?.(news);
      this.#calls.delete(id);
      if (error === undefined) call?.resolve(result);
      else call?.reject(new Error(error));
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(`The file ${script} is missing, has failed or was blocked.`));
    };
  }

  /**
   * @param {string} method
   * @param {unknown} [argument]
   * @param {(news: any) => void} [hear]
   * @returns {Promise<any>}
   */
  call(method, argument, hear) {
    if (this.#failure) return Promise.reject(this.#failure);
    const id = ++this.#lastId;
    this.#worker.postMessage({ id, method, argument });
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject, hear }));
  }

  /** Ends the worker, and any that it started. */
  end(failure = new Error("The encoder was stopped.")) {
    this.#failure = failure;
    this.#worker.terminate();
    this.#calls.forEach(({ reject }) => reject(failure));
    this.#calls.clear();
  }
}
