// Keeps an open project's vectors beside its sources, so that they are deleted with it.
import { storeExtras } from "./database.js";

/** @import { VectorMemory } from "../meaning/memory.js" */

const PREFIX = "vectors:";
/** Vectors arrive in many small parts. */
const QUIET_MS = 500;

export class VectorKeeper {
  #memory;
  #projectId;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The project that has all the vectors there are. @type {string | undefined} */
  #upToDate;

  /**
   * @param {VectorMemory} memory
   * @param {() => string | undefined} projectId Of the open project.
   */
  constructor(memory, projectId) {
    this.#memory = memory;
    this.#projectId = projectId;
    memory.onChange = () => {
      this.#upToDate = undefined;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.save(), QUIET_MS);
    };
  }

  /**
   * Reads a stored project's vectors, and gives what makes them the open project's.
   * @param {string} id
   * @param {Map<string, Blob>} blobs All that is stored with it.
   */
  async load(id, blobs) {
    /** @type {import("../meaning/memory.js").Vectors[]} */
    const parts = [];
    for (const [key, blob] of blobs) {
      if (!key.startsWith(PREFIX)) continue;
      const bytes = new Uint8Array(await blob.arrayBuffer());
      parts.push({ model: key.slice(PREFIX.length), bytes });
    }
    return () => {
      this.#memory.replace(parts);
      this.#upToDate = id;
    };
  }

  /** A failure only means that the texts are encoded again. */
  async save() {
    const id = this.#projectId();
    if (!id || id === this.#upToDate) return;
    this.#upToDate = id;
    const parts = this.#memory.all();
    if (parts.length === 0) return;
    const extras = new Map(parts.map(({ model, bytes }) => [PREFIX + model, bytes]));
    if (!(await storeExtras(id, extras).catch(() => false))) this.#upToDate = undefined;
  }

  /** No project gets the vectors of another's texts. */
  close() {
    this.save();
    this.#memory.replace([]);
  }
}
