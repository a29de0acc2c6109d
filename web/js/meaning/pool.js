// One model on several workers. Texts are independent, so the workers share nothing.
import { loadWasm } from "../load-wasm.js";
import { workerCount } from "../worker-count.js";
import { Callee } from "./calls.js";
import { LATIN, ModelFiles, NETWORK } from "./model-files.js";

/**
 * The share of the download that is done, or the vectors of some texts from `first` on.
 * @typedef {{ fetched: number } | { first: number, vectors: Int8Array }} News
 */

const MOST_WORKERS = 6;
/** Each holds a copy of the model, and the files from which it was made. */
const BYTES_EACH = { english: 70e6, multilingual: 170e6 };
/** A worker takes texts of about this many characters at a time. */
const SHARE = 1000;
/** The smallest module with a relaxed SIMD instruction: a function that swizzles two vectors. */
const RELAXED_PROBE = [
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 7, 1, 96, 2, 123, 123, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 11, 1, 9, 0, 32, 0, 32, 1, 253, 128, 2, 11],
];

export class Pool {
  #files;
  #workers;
  #code = compile();
  /** The files that the workers have loaded or are loading, in the encoder's order. */
  #names = [NETWORK, LATIN];
  /** @type {Map<string, Promise<Uint8Array>>} */
  #contents = new Map();
  /** @type {Promise<unknown> | undefined} */
  #loading;
  /** @type {(news: News) => void} */
  #tell = () => {};

  /** @param {string} model */
  constructor(model) {
    this.#files = new ModelFiles(model);
    const kind = model.startsWith("english") ? "english" : "multilingual";
    const length = workerCount(MOST_WORKERS, BYTES_EACH[kind]);
    this.#workers = Array.from({ length }, () => new Callee("encoder-worker.js"));
  }

  prepare() {
    return (this.#loading ??= this.#load().then(() => this.#workers[0].call("rehearse")));
  }

  /**
   * @param {string[]} texts
   * @param {(news: News) => void} tell
   * @param {() => boolean} isWanted
   */
  async encode(texts, tell, isWanted) {
    this.#tell = tell;
    await this.prepare();
    /** @type {string[]} */
    const needed = await this.#workers[0].call("vocabulariesFor", texts);
    if (needed.some((name) => !this.#names.includes(name))) {
      this.#names = [...new Set([...this.#names, ...needed])];
      this.#loading = this.prepare().then(() => this.#load());
    }
    await this.prepare();

    let next = 0;
    const work = async (/** @type {Callee} */ worker) => {
      while (next < texts.length && isWanted()) {
        const first = next;
        // Each text also has the marks of its start and end.
        for (let size = 0; size < SHARE && next < texts.length;) size += texts[next++].length + 8;
        tell({ first, vectors: await worker.call("encode", texts.slice(first, next)) });
      }
    };
    // Each worker has a second share waiting, so that it never waits for this thread.
    await Promise.all([...this.#workers, ...this.#workers].map(work));
    await this.#files.stored;
  }

  async #load() {
    const [code, files] = await Promise.all([this.#code, this.#fetch()]);
    const load = (/** @type {Callee} */ worker) => worker.call("load", { ...code, files });
    await Promise.all(this.#workers.map(load));
  }

  async #fetch() {
    const names = this.#names;
    const fresh = names.filter((name) => !this.#contents.has(name));
    const total = await this.#files.bytes(fresh);
    let done = 0;
    const count = (/** @type {number} */ bytes) => this.#tell({ fetched: (done += bytes) / total });
    for (const name of fresh) this.#contents.set(name, this.#files.get(name, count));
    return Promise.all(names.map((name) => this.#contents.get(name)));
  }
}

/** Compiled once for all the workers, which then also share the browser's optimised code. */
async function compile() {
  const isRelaxed = WebAssembly.validate(new Uint8Array(RELAXED_PROBE));
  const name = `topicary-encoder-${isRelaxed ? "relaxed" : "plain"}_bg.wasm`;
  const module = await loadWasm(name, ({ module_or_path: source }) =>
    source instanceof Response ? WebAssembly.compileStreaming(source) : WebAssembly.compile(source),
  );
  return { module, isRelaxed };
}
