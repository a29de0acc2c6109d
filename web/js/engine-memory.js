// What an element's engines have learnt. It outlives each of them, so that no text is encoded again
// after Cancel, after files are added, or when a saved project is reopened.

/** @typedef {{ model: string, bytes: Uint8Array }} Vectors As the engine stores them, with no text. */

/**
 * What an engine is given.
 * @typedef {object} Legacy
 * @property {Vectors[]} vectors
 * @property {Uint8Array} [snapshot] What the last build found.
 * @property {boolean} [isStored] Whether this comes from a saved project.
 */

/** About 100,000 texts. Beyond that, the oldest are forgotten. */
const MOST_BYTES = 40_000_000;

export class EngineMemory {
  /** Hears that there are new vectors, or a new snapshot. */
  onChange = () => {};
  /** The present engine's latest. @type {Uint8Array | undefined} */
  snapshot;
  /** @type {Vectors[]} */
  #parts = [];
  #bytes = 0;
  /** @type {Worker | undefined} */
  #engine;

  /**
   * Gives a new engine what is known, and notes what it learns.
   * @param {Worker} engine
   */
  attach(engine) {
    [this.#engine, this.snapshot] = [engine, undefined];
    engine.addEventListener("message", (event) => {
      const { learnt } = event.data;
      if (!learnt) return;
      event.stopImmediatePropagation();
      if (learnt.vectors) this.#add(learnt.vectors);
      else this.snapshot = learnt.snapshot;
      this.onChange();
    });
    this.#send();
    return engine;
  }

  /** One part for each model. @returns {Vectors[]} */
  all() {
    const models = [...new Set(this.#parts.map(({ model }) => model))];
    return models.map((model) => {
      const parts = this.#parts.filter((part) => part.model === model).map((part) => part.bytes);
      const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
      parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
      return { model, bytes };
    });
  }

  /**
   * Forgets all but what was stored with a project.
   * @param {Vectors[]} parts
   * @param {Uint8Array} [snapshot]
   */
  replace(parts, snapshot) {
    [this.#parts, this.#bytes, this.snapshot] = [[], 0, undefined];
    parts.forEach((part) => this.#add(part));
    this.#send({ snapshot, isStored: true });
  }

  /** @param {Vectors} part */
  #add(part) {
    this.#parts.push(part);
    this.#bytes += part.bytes.length;
    while (this.#bytes > MOST_BYTES) this.#bytes -= this.#parts.shift()?.bytes.length ?? 0;
  }

  /** @param {Partial<Legacy>} [rest] */
  #send(rest) {
    this.#engine?.postMessage({ legacy: { vectors: this.all(), ...rest } });
  }
}
