// What the page's components know of storage: the saved projects, and the one that is open.
import { deleteProject, listProjects, loadProject } from "./database.js";
import { Extras } from "./extras.js";
import { forget, ifAllowed, noteLeaving, unfinished, wasLeftRebuilding } from "./journal.js";
import { isHeld, rebuilding } from "./locks.js";
import { recover } from "./recovery.js";
import { durable, sourceIds } from "./sources.js";
import { NOT_HERE, REMARKS, describeProject, describeRecovery, whyNotSaved } from "./wording.js";
import { Writer } from "./writer.js";

/**
 * As `StorageNews` in `state/project.rs`.
 * @typedef {"Started" | { Listed: { id: string, name: string, description: string }[] }
 *   | { Id: string } | { Saved: number } | { Problem: string | null } | { Persistent: boolean }
 *   | { Message: string }} News
 * @typedef {import("./writer.js").Content} Content
 */

export class Shelf {
  /** @type {Writer | undefined} */
  #writer;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  /** @type {(news: News) => void} */
  #tell = () => {};

  /** Ends when earlier writes have: saves that were cut short, those of closed projects, deletions. */
  #settled = Promise.resolve();
  #hasAskedToPersist = false;

  #extras;

  durable = durable;
  #isRebuilding = false;

  /** @param {import("../engine-memory.js").EngineMemory} memory */
  constructor(memory) {
    this.#extras = new Extras(memory, () => this.#writer?.id);
  }

  /** @param {Event} event */
  #warn = (event) => this.#writer?.wouldLose && event.preventDefault();
  #leave = () => this.#writer && noteLeaving(this.#writer.id, this.#isRebuilding);

  /**
   * Finishes interrupted saves and lists the projects.
   * @param {(news: News) => void} tell
   */
  start(tell) {
    this.#tell = tell;
    tell("Started");
    addEventListener("beforeunload", this.#warn);
    addEventListener("pagehide", this.#leave);
    this.#tabs = ifAllowed(() => new BroadcastChannel("topicary:projects"));
    this.#tabs?.addEventListener("message", () => this.#list());
    this.#settled = recover().then((recoveries) => {
      if (recoveries.length) this.#tell({ Message: recoveries.map(describeRecovery).join(" ") });
      this.#list();
    });
    this.#tellPersistence(navigator.storage?.persisted());
  }

  /**
   * Gives the project's first line and its sources. Only `adopt` makes it the open one, so a
   * project that the page refuses is left untouched.
   * @param {string} id
   */
  async load(id) {
    await this.#settled;
    const { project, blobs } = await loadProject(id).catch((error) => {
      throw new Error(whyNotSaved(error));
    });
    if (!project) throw new Error(NOT_HERE);
    for (const [sourceId, blob] of blobs) sourceIds.set(blob, sourceId);
    const adoptExtras = await this.#extras.load(id, blobs);
    const withBlobs = (/** @type {import("./database.js").StoredState} */ state) => ({
      header: state.header,
      blobs: state.sourceIds.map((sourceId) => blobs.get(sourceId) ?? new Blob()),
    });
    return {
      ...withBlobs(project),
      fallback: project.fallback && withBlobs(project.fallback),
      mayBuild:
        !project.fallback ||
        (await isHeld(rebuilding(id)).catch(() => false)) ||
        wasLeftRebuilding(id),
      adopt: () => {
        noteLeaving(id, false);
        this.#writer = new Writer(project);
        adoptExtras();
      },
    };
  }

  /** @param {string} [id] */
  begin(id) {
    this.#writer = new Writer(undefined, id);
    this.#tell({ Id: this.#writer.id });
  }

  /**
   * @param {number} changes What the page calls this state.
   * @param {Content} content
   * @param {Content} [fallback]
   */
  async save(changes, content, fallback) {
    const writer = this.#writer;
    if (!writer) return;
    const { outcome, error } = await writer.save(content, fallback);
    const remark = outcome && REMARKS[outcome];
    if (remark) this.#tell({ Message: remark });
    if (writer !== this.#writer) {
      if (error) this.#tell({ Message: whyNotSaved(error) });
    } else if (error) {
      this.#tell({ Problem: whyNotSaved(error) });
    } else if (outcome) {
      for (const news of [{ Id: writer.id }, { Problem: null }, { Saved: changes }])
        this.#tell(news);
      if (!this.#hasAskedToPersist) this.#tellPersistence(navigator.storage?.persist());
      this.#hasAskedToPersist = true;
      this.#extras.save();
      this.#changed();
    }
  }

  /** @param {boolean} isRebuilding Whether the build after the latest change is under way. */
  noteRebuilding(isRebuilding) {
    this.#isRebuilding = isRebuilding;
    if (isRebuilding) this.#writer?.noteRebuilding();
  }

  /** Stores a project that is not the open one. @param {Content} content */
  async add(content) {
    const writer = new Writer(undefined);
    const { error } = await writer.save(content);
    if (error) this.#tell({ Message: whyNotSaved(error) });
    await writer.close();
    await this.#changed();
  }

  /** @param {boolean} andDelete */
  close(andDelete) {
    const writer = this.#writer;
    if (!writer) return;
    this.#leave();
    this.#extras.close();
    this.#writer = undefined;
    this.#tell({ Problem: null });
    this.#settled = Promise.all([this.#settled, writer.close()]).then(() =>
      andDelete ? this.#delete(writer.id) : this.#changed(),
    );
  }

  /** A save that is still under way would bring the project back. @param {string} id */
  remove(id) {
    this.#settled = this.#settled.then(() => this.#delete(id));
  }

  /** @param {string} id */
  async #delete(id) {
    try {
      await deleteProject(id);
      noteLeaving(id, false);
      for (const [writer, { project }] of unfinished()) if (project.id === id) forget(writer);
    } catch (error) {
      this.#tell({ Message: `The project could not be deleted (${error}).` });
    }
    await this.#changed();
  }

  stop() {
    this.#tell = () => {};
    removeEventListener("beforeunload", this.#warn);
    removeEventListener("pagehide", this.#leave);
    this.#tabs?.close();
    this.#writer?.close();
    this.#tabs = this.#writer = undefined;
  }

  /** @param {Promise<boolean> | undefined} answer None where the browser cannot be asked. */
  async #tellPersistence(answer) {
    this.#tell({ Persistent: (await answer?.catch(() => false)) ?? false });
  }

  #changed() {
    this.#tabs?.postMessage(null);
    return this.#list();
  }

  async #list() {
    const stored = await listProjects().catch((error) => {
      this.#tell({ Problem: whyNotSaved(error) });
      return [];
    });
    const listed = stored
      .toSorted((a, b) => b.saved - a.saved)
      .map((project) => ({
        id: project.id,
        name: project.isCopy ? `${project.name} (copy)` : project.name,
        description: describeProject(project, ifAllowed(() => ownEdits(project.header)) ?? 0),
      }));
    this.#tell({ Listed: listed });
  }
}

/** How many of a project's edits the user made, and not a build. @param {string} header */
function ownEdits(header) {
  /** @type {{ edits: { automatic?: boolean }[] }} */
  const { edits } = JSON.parse(header);
  return edits.filter((edit) => !edit.automatic).length;
}
