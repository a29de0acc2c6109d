// Keeps what the engine has learnt of the open project beside its sources, to be deleted with it.
import { SNAPSHOT, storeExtras } from "./database.js";

/** @import { EngineMemory } from "../engine-memory.js" */

const PREFIX = "vectors:";
/** Vectors arrive in many small parts. */
const QUIET_MS = 500;

export class Extras {
  #memory;
  #projectId;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** The project that has all that there is. @type {string | undefined} */
  #upToDate;

  /**
   * @param {EngineMemory} memory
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
   * Reads a stored project's extras, and gives what makes them the open project's.
   * @param {string} id
   * @param {Map<string, Blob>} blobs All that is stored with it.
   */
  async load(id, blobs) {
    /** @type {import("../engine-memory.js").Vectors[]} */
    const parts = [];
    for (const [key, blob] of blobs) {
      if (!key.startsWith(PREFIX)) continue;
      const bytes = new Uint8Array(await blob.arrayBuffer());
      parts.push({ model: key.slice(PREFIX.length), bytes });
    }
    const snapshot = await blobs.get(SNAPSHOT)?.arrayBuffer();
    return () => {
      this.#memory.replace(parts, snapshot && new Uint8Array(snapshot));
      this.#upToDate = id;
    };
  }

  /** A failure only means that the work is done again. */
  async save() {
    const id = this.#projectId();
    if (!id || id === this.#upToDate) return;
    this.#upToDate = id;
    const extras = new Map(this.#memory.all().map(({ model, bytes }) => [PREFIX + model, bytes]));
    if (this.#memory.snapshot) extras.set(SNAPSHOT, this.#memory.snapshot);
    if (extras.size === 0) return;
    if (!(await storeExtras(id, extras).catch(() => false))) this.#upToDate = undefined;
  }

  /** No project gets the vectors of another's texts. */
  close() {
    this.save();
    this.#memory.replace([]);
  }
}
