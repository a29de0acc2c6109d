// Saves one open project after each change, without ever writing over another tab's work.
import { allSourceIds, loadProject, storeProject } from "./database.js";
import { forget, note } from "./journal.js";
import { hold, rebuilding, writing } from "./locks.js";
import { durable, rememberCopies, sourceIds } from "./sources.js";

/**
 * @typedef {import("./journal.js").Intent} Intent
 * @typedef {{ name: string, header: string, blobs: Blob[] }} Content
 * @typedef {"saved" | "copied" | "restored"} Outcome
 */

// `crypto.randomUUID` is missing on pages that are served over plain http.
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/**
 * Stores the project. If another tab has changed or deleted it since this writer opened it, the
 * project goes under a new id, so both are kept.
 * @param {string} writer
 * @param {Intent} intent
 * @param {Map<string, Blob>} blobs By their ids.
 * @returns {Promise<{ id: string, outcome: Outcome }>}
 */
export async function commit(writer, { project, opened }, blobs) {
  let outcome = /** @type {Outcome} */ ("saved");
  const written = await storeProject(project, blobs, (stored) => {
    if (!stored) outcome = opened ? "restored" : "saved";
    return !stored || stored.stamp === opened || stored.stamp.startsWith(`${writer}:`);
  });
  if (written) return { id: project.id, outcome };
  const copy = { ...project, id: newId(), isCopy: true };
  await storeProject(copy, blobs, () => true);
  return { id: copy.id, outcome: "copied" };
}

export class Writer {
  #name = newId();
  #count = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #release = () => {};
  #closed = new Promise((resolve) => (this.#release = () => resolve(null)));
  /** The sources that are on disk. @type {Set<string>} */
  #stored;
  /** Whether the latest change is not stored yet. */
  #isBehind = false;
  /** Whether the last attempt failed. */
  #hasFailed = false;
  /** Whether leaving the page now would lose what the journal cannot restore. */
  wouldLose = false;

  /**
   * @param {import("./database.js").StoredProject | undefined} project None for a new one.
   * @param {string} [id]
   */
  constructor(project, id) {
    this.id = project?.id ?? id ?? newId();
    this.opened = project?.stamp ?? null;
    this.isCopy = project?.isCopy ?? false;
    this.#stored = allSourceIds(project);
    hold(writing(this.#name), this.#closed);
  }

  /** Lets other tabs see, until it is closed, that the build has not taken this one with it. */
  noteRebuilding() {
    hold(rebuilding(this.id), this.#closed);
  }

  /**
   * Gives no outcome if a later save takes its place.
   * @param {Content} latest
   * @param {Content} [lastBuilt]
   * @returns {Promise<{ outcome?: Outcome, error?: unknown }>}
   */
  save(latest, lastBuilt) {
    /** @type {Map<string, Blob>} */
    const blobs = new Map();
    const idOf = (/** @type {Blob} */ blob) => {
      const id = sourceIds.get(blob) ?? newId();
      sourceIds.set(blob, id);
      blobs.set(id, blob);
      return id;
    };
    const stateOf = (/** @type {Content} */ { header, blobs }) => ({
      header,
      sourceIds: blobs.map(idOf),
    });
    const turn = ++this.#count;
    const stamp = `${this.#name}:${turn}`;
    const fallback = lastBuilt && stateOf(lastBuilt);
    const content = { ...stateOf(latest), name: latest.name, fallback, stamp, saved: Date.now() };
    const ids = [...blobs.keys()];
    const intent = () => ({
      project: { ...content, id: this.id, isCopy: this.isCopy },
      opened: this.opened,
    });
    const isNoted = note(this.#name, intent());
    this.#isBehind = true;
    this.wouldLose = !isNoted || this.#hasFailed || ids.some((id) => !this.#stored.has(id));
    const saving = this.#queue.then(async () => {
      if (turn < this.#count) return {};
      try {
        const readable = new Map([...blobs].map(([id, blob]) => [id, durable(blob)]));
        const { id, outcome } = await commit(this.#name, intent(), readable);
        if (ids.some((id) => !this.#stored.has(id))) {
          // The save has succeeded even if this fails: the originals then stay in use.
          await loadProject(id).then(
            (stored) => rememberCopies([...blobs.values()], stored.blobs),
            () => {},
          );
        }
        this.isCopy ||= outcome === "copied";
        [this.id, this.opened, this.#isBehind] = [id, stamp, turn < this.#count];
        [this.#stored, this.#hasFailed] = [new Set(ids), false];
        this.wouldLose &&= this.#isBehind;
        if (!this.#isBehind) forget(this.#name);
        return { outcome };
      } catch (error) {
        this.#hasFailed = this.wouldLose = true;
        return { error };
      }
    });
    this.#queue = saving;
    return saving;
  }

  /** Resolves when the saves under way have ended. */
  async close() {
    await this.#queue;
    this.#release();
  }
}
