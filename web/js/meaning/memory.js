// The vectors that an element's engines have been given. They outlive each engine, so that no text is
// encoded again after Cancel, after files are added, or when a saved project is reopened.

/** @typedef {{ model: string, bytes: Uint8Array }} Vectors As the engine stores them, with no text. */

/** About 100,000 texts. Beyond that, the oldest are forgotten. */
const MOST_BYTES = 40_000_000;

export class VectorMemory {
  /** Hears that there are new vectors. */
  onChange = () => {};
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
    this.#engine = engine;
    engine.addEventListener("message", (event) => {
      if (!event.data.vectors) return;
      event.stopImmediatePropagation();
      this.#add(event.data.vectors);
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

  /** Forgets all but these. @param {Vectors[]} parts */
  replace(parts) {
    [this.#parts, this.#bytes] = [[], 0];
    parts.forEach((part) => this.#add(part));
    this.#send();
  }

  /** @param {Vectors} part */
  #add(part) {
    this.#parts.push(part);
    this.#bytes += part.bytes.length;
    while (this.#bytes > MOST_BYTES) this.#bytes -= this.#parts.shift()?.bytes.length ?? 0;
  }

  #send() {
    if (this.#parts.length > 0) this.#engine?.postMessage({ stored: this.all() });
  }
}
