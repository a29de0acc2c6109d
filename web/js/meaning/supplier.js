// Gets the engine the vectors that it asks for, or else tells it to do without the model.
import { Callee } from "./calls.js";
import { BASICS, ENGLISH_WORDS, HEADINGS, ModelFiles, NETWORK } from "./model-files.js";

/** @import { Engine } from "../topicary-worker.js" */

const WIDTH = 384;
const PROGRESS_MS = 100;
/** A module never gives memory back, so encoders with nothing to do are not kept for long. */
const IDLE_MS = 60_000;

export class VectorSupplier {
  /** Whether the user has agreed to the download of a large model. */
  isAllowed = false;
  /** Whether English names are wanted. */
  translates = false;
  #engine;
  #reply;
  /** @type {{ model: string, callee: Callee } | undefined} */
  #pool;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  /** @type {Set<string>} The files of ready-made vectors that the engine has, by their paths. */
  #seeded = new Set();
  #told = { stage: "", until: 0 };

  /**
   * @param {Engine} engine
   * @param {(message: unknown) => void} reply
   */
  constructor(engine, reply) {
    this.#engine = engine;
    this.#reply = reply;
  }

  /**
   * Starts to load the likeliest model. Once this resolves, that no longer needs this thread.
   * @param {string} [earlier] That of earlier engines, which is not fetched again on a mere guess.
   */
  async prepare(earlier) {
    const model = earlier ?? this.#engine.model();
    const mayFetch = !earlier && !this.#engine.isMultilingual();
    if (!mayFetch && !(await new ModelFiles(model).isKept(NETWORK))) return;
    if (!this.#pool) await this.#start(model).catch(() => {});
    this.#endWhenIdle();
  }

  /**
   * @param {string[]} texts
   * @param {AbortSignal} signal Gives up waiting, and keeps the vectors that are done.
   */
  async supply(texts, signal) {
    signal.throwIfAborted();
    clearTimeout(this.#idleTimer);
    /** @type {Promise<void>} */
    const aborted = new Promise((resolve) => signal.addEventListener("abort", () => resolve()));
    try {
      await Promise.race([this.#supply(texts, signal), aborted]);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      this.#end();
      this.#engine.withholdModel({ Unavailable: /** @type {Error} */ (error).message });
    }
    this.#endWhenIdle();
    if (signal.aborted) this.#pool?.callee.call("drop").catch(() => {});
    signal.throwIfAborted();
  }

  /** @type {(texts: string[], signal: AbortSignal) => Promise<void>} */
  async #supply(texts, signal) {
    const model = this.#engine.model();
    if (this.#pool?.model !== model) this.#end();
    const files = new ModelFiles(model);
    const isMultilingual = this.#engine.isMultilingual();
    if (isMultilingual && !this.isAllowed && !(await files.isKept(NETWORK))) {
      const bytes = await files.bytes(BASICS);
      return this.#engine.withholdModel({ NotAllowed: { model, bytes } });
    }
    for (const name of isMultilingual && this.translates ? [HEADINGS, ENGLISH_WORDS] : [HEADINGS]) {
      if (this.#seeded.has(`${model}/${name}`)) continue;
      this.#engine.addStoredVectors(model, await files.get(name));
      this.#seeded.add(`${model}/${name}`);
      texts = this.#engine.unknownTexts(texts);
    }
    if (texts.length > 0 && !signal.aborted) await this.#encode(model, texts, signal);
    await files.stored;
  }

  /** @type {(model: string, texts: string[], signal: AbortSignal) => Promise<void>} */
  async #encode(model, texts, signal) {
    if (!this.#pool) this.#start(model).catch(() => {});
    let done = 0;
    this.#tell("meaning", 0);
    await this.#pool?.callee.call(
      "encode",
      texts,
      (/** @type {import("./pool.js").News} */ news) => {
        if (signal.aborted) return;
        if ("fetched" in news) return this.#tell("model", news.fetched);
        const some = texts.slice(news.first, news.first + news.vectors.length / WIDTH);
        const bytes = this.#engine.addVectors(some, news.vectors);
        this.#reply({ learnt: { vectors: { model, bytes } } });
        this.#tell("meaning", (done += some.length) / texts.length);
      },
    );
  }

  /** @param {string} model */
  #start(model) {
    this.#pool = { model, callee: new Callee("encoder-pool-worker.js") };
    return this.#pool.callee.call("start", model);
  }

  #end() {
    this.#pool?.callee.end();
    this.#pool = undefined;
  }

  #endWhenIdle() {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#end(), IDLE_MS);
  }

  /** @type {(stage: string, share: number) => void} */
  #tell(stage, share) {
    if (stage === this.#told.stage && Date.now() < this.#told.until) return;
    this.#told = { stage, until: Date.now() + PROGRESS_MS };
    this.#reply({ Progress: [stage, Math.min(100, Math.floor(share * 100))] });
  }
}
