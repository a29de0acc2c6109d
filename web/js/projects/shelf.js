// What the page's components know of storage: the saved projects, and the one that is open.
import { deleteProject, listProjects, loadProject } from "./database.js";
import { forget, ifAllowed, unfinished } from "./journal.js";
import { recover } from "./recovery.js";
import { durable, sourceIds } from "./sources.js";
import { REMARKS, describeProject, describeRecovery, whyNotSaved } from "./wording.js";
import { Writer } from "./writer.js";

/** In sessionStorage: the project that a reload of this tab returns to. */
const OPEN_PROJECT = "topicary:open";

/**
 * As `News` in `keep/shelf.rs`.
 * @typedef {{ Listed: { id: string, name: string, description: string }[] }
 *   | { Storage: "Unused" | "Saving" | "Saved" | { Failed: string } }
 *   | { Message: string }} News
 */

export class Shelf {
  /** @type {Writer | undefined} */
  #writer;
  /** @type {BroadcastChannel | undefined} */
  #tabs;
  /** @type {(news: News) => void} */
  #tell = () => {};

  durable = durable;

  /** @param {Event} event */
  #warn = (event) => this.#writer?.wouldLose && event.preventDefault();

  /**
   * Finishes interrupted saves and lists the projects. Gives the id to reopen, if any.
   * @param {(news: News) => void} tell
   */
  async start(tell) {
    this.#tell = tell;
    addEventListener("beforeunload", this.#warn);
    this.#tabs = ifAllowed(() => new BroadcastChannel("topicary:projects"));
    this.#tabs?.addEventListener("message", () => this.#list());
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const id = visit?.type !== "navigate" && ifAllowed(() => sessionStorage.getItem(OPEN_PROJECT));
    const recoveries = await recover();
    if (recoveries.length > 0) this.#tell({ Message: recoveries.map(describeRecovery).join(" ") });
    return (await this.#list()).find((project) => project.id === id)?.id;
  }

  /**
   * Gives the project's first line and its sources. Only `adopt` makes it the open one, so a
   * project that the page refuses is left untouched.
   * @param {string} id
   */
  async load(id) {
    const { project, blobs } = await loadProject(id);
    if (!project) throw new Error("That project was deleted in another tab.");
    for (const [sourceId, blob] of blobs) sourceIds.set(blob, sourceId);
    const stored = (/** @type {string} */ sourceId) => blobs.get(sourceId) ?? new Blob();
    return {
      header: project.header,
      blobs: project.sourceIds.map(stored),
      adopt: () => {
        this.#begin(project);
        this.#tell({ Storage: "Saved" });
      },
    };
  }

  /** @param {string} name @param {string} header @param {Blob[]} blobs */
  save(name, header, blobs) {
    const writer = this.#writer ?? this.#begin(undefined);
    if (!writer.hasFailed) this.#tell({ Storage: "Saving" });
    writer.save(name, header, blobs);
  }

  /** The next save starts a new project. */
  close() {
    const writer = this.#writer;
    if (!writer) return;
    this.#writer = undefined;
    this.#tell({ Storage: "Unused" });
    ifAllowed(() => sessionStorage.removeItem(OPEN_PROJECT));
    writer.close().then(() => this.#changed());
  }

  /** @param {string} id */
  async remove(id) {
    try {
      await deleteProject(id);
      for (const [writer, { project }] of unfinished()) if (project.id === id) forget(writer);
    } catch (error) {
      this.#tell({ Message: `The project could not be deleted (${error}).` });
    }
    await this.#changed();
  }

  stop() {
    this.#tell = () => {};
    removeEventListener("beforeunload", this.#warn);
    this.#tabs?.close();
    this.#writer?.close();
    this.#tabs = this.#writer = undefined;
  }

  /** @param {import("./database.js").StoredProject | undefined} project */
  #begin(project) {
    const remember = () => ifAllowed(() => sessionStorage.setItem(OPEN_PROJECT, writer.id));
    const writer = new Writer(project, (outcome, error) => {
      const remark = REMARKS[outcome];
      if (remark) this.#tell({ Message: remark });
      if (writer !== this.#writer) {
        if (error) this.#tell({ Message: whyNotSaved(error) });
        return;
      }
      remember();
      if (error) this.#tell({ Storage: { Failed: whyNotSaved(error) } });
      else if (!writer.isBehind) this.#tell({ Storage: "Saved" });
      this.#changed();
    });
    remember();
    return (this.#writer = writer);
  }

  #changed() {
    this.#tabs?.postMessage(null);
    return this.#list();
  }

  async #list() {
    const stored = await listProjects().catch((error) => {
      this.#tell({ Storage: { Failed: whyNotSaved(error) } });
      return [];
    });
    const listed = stored
      .toSorted((a, b) => b.saved - a.saved)
      .map((project) => ({
        id: project.id,
        name: project.isCopy ? `${project.name} (copy)` : project.name,
        description: describeProject(
          project,
          ifAllowed(() => JSON.parse(project.header).edits.length) ?? 0,
        ),
      }));
    this.#tell({ Listed: listed });
    return listed;
  }
}
