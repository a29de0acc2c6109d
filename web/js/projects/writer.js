// Saves one open project after each change, without ever writing over another tab's work.
import { loadProject, storeProject } from "./database.js";
import { forget, note } from "./journal.js";
import { durable, rememberCopies, sourceIds } from "./sources.js";

/**
 * @typedef {import("./journal.js").Intent} Intent
 * @typedef {"saved" | "copied" | "restored" | "failed"} Outcome
 */

// `crypto.randomUUID` is missing on pages that are served over plain http.
const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} writer */
export const lockName = (writer) => `topicary:writer:${writer}`;

/**
 * Stores the project. If another tab has changed or deleted it since this writer opened it, the
 * project goes under a new id, so both are kept.
 * @param {string} writer
 * @param {Intent} intent
 * @param {Blob[]} blobs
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
  #queue = Promise.resolve();
  #release = () => {};
  /** The sources that are on disk. @type {Set<string>} */
  #stored;
  /** Whether the latest change is not stored yet. */
  isBehind = false;
  /** Whether the last attempt failed. */
  hasFailed = false;
  /** Whether leaving the page now would lose what the journal cannot restore. */
  wouldLose = false;

  /**
   * @param {import("./database.js").StoredProject | undefined} project None for a new one.
   * @param {(outcome: Outcome, error?: unknown) => void} report
   */
  constructor(project, report) {
    this.id = project?.id ?? newId();
    this.opened = project?.stamp ?? null;
    this.isCopy = project?.isCopy ?? false;
    this.report = report;
    this.#stored = new Set(project?.sourceIds);
    // Held while this writer lives, so that no other tab takes its unfinished save for a crash.
    const closed = new Promise((resolve) => (this.#release = () => resolve(null)));
    navigator.locks?.request(lockName(this.#name), () => closed).catch(() => {});
  }

  /** @param {string} name @param {string} header @param {Blob[]} blobs */
  save(name, header, blobs) {
    const ids = blobs.map((blob) => {
      if (!sourceIds.has(blob)) sourceIds.set(blob, newId());
      return /** @type {string} */ (sourceIds.get(blob));
    });
    const turn = ++this.#count;
    const stamp = `${this.#name}:${turn}`;
    const content = { name, header, sourceIds: ids, stamp, saved: Date.now() };
    const intent = () => ({
      project: { ...content, id: this.id, isCopy: this.isCopy },
      opened: this.opened,
    });
    const isNoted = note(this.#name, intent());
    this.isBehind = true;
    this.wouldLose = !isNoted || this.hasFailed || ids.some((id) => !this.#stored.has(id));
    this.#queue = this.#queue.then(async () => {
      if (turn < this.#count) return;
      try {
        const { id, outcome } = await commit(this.#name, intent(), blobs.map(durable));
        if (ids.some((id) => !this.#stored.has(id))) {
          // The save has succeeded even if this fails: the originals then stay in use.
          await loadProject(id).then(
            (stored) => rememberCopies(blobs, stored.blobs),
            () => {},
          );
        }
        this.isCopy ||= outcome === "copied";
        [this.id, this.opened, this.isBehind] = [id, stamp, turn < this.#count];
        [this.#stored, this.hasFailed] = [new Set(ids), false];
        this.wouldLose &&= this.isBehind;
        if (!this.isBehind) forget(this.#name);
        this.report(outcome);
      } catch (error) {
        this.hasFailed = this.wouldLose = true;
        this.report("failed", error);
      }
    });
  }

  /** Resolves when the saves under way have ended. */
  async close() {
    await this.#queue;
    this.#release();
  }
}
