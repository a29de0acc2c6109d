// Projects in IndexedDB. Each change is one transaction, so a project is never half written.

/**
 * `header` is the first line of the project's file, with its format version. `stamp` names the
 * save that wrote it: the writer's id, a colon and a number.
 * @typedef {{ id: string, name: string, header: string, sourceIds: string[], stamp: string,
 *   saved: number, isCopy: boolean }} StoredProject
 */

const NAME = "topicary";
const VERSION = 1;
const STORES = ["projects", "sources"];
/** Thousands of files in one go would hold up the page. */
const PUTS_AT_ONCE = 100;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves once the work is on disk. No connection outlives it, so none holds up another tab.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, sources: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("projects", { keyPath: "id" });
    opening.result.createObjectStore("sources");
  };
  const database = await result(opening);
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  database.close();
  const finished = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Error("The save was stopped."));
  });
  const working = work(transaction.objectStore("projects"), transaction.objectStore("sources"));
  working.catch(() => transaction.error ?? transaction.abort());
  return (await Promise.all([working, finished]))[0];
}

/** @param {string} id */
const sourcesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @returns {Promise<StoredProject[]>} */
export const listProjects = () => transact("readonly", (projects) => result(projects.getAll()));

/**
 * The project, if there is one, and its sources by their ids.
 * @param {string} id
 * @returns {Promise<{ project: StoredProject | undefined, blobs: Map<string, Blob> }>}
 */
export const loadProject = (id) =>
  transact("readonly", async (projects, sources) => {
    const [project, keys, values] = await Promise.all([
      result(projects.get(id)),
      result(sources.getAllKeys(sourcesOf(id))),
      result(sources.getAll(sourcesOf(id))),
    ]);
    const ids = keys.map((key) => /** @type {string[]} */ (key)[1]);
    return { project, blobs: new Map(ids.map((id, at) => [id, values[at]])) };
  });

/**
 * Writes the project and those of its sources that are new, unless `mayReplace` refuses what is
 * stored now. Tells whether it did.
 * @param {StoredProject} project
 * @param {Blob[]} blobs
 * @param {(stored: StoredProject | undefined) => boolean} mayReplace
 */
export const storeProject = (project, blobs, mayReplace) =>
  transact("readwrite", async (projects, sources) => {
    /** @type {StoredProject | undefined} */
    const stored = await result(projects.get(project.id));
    if (!mayReplace(stored)) return false;
    const [before, after] = [new Set(stored?.sourceIds), new Set(project.sourceIds)];
    for (const id of before) if (!after.has(id)) sources.delete([project.id, id]);
    for (const [at, id] of project.sourceIds.entries()) {
      if (before.has(id)) continue;
      const request = sources.put(blobs[at], [project.id, id]);
      if (at % PUTS_AT_ONCE === PUTS_AT_ONCE - 1) await result(request);
    }
    projects.put(project);
    return true;
  });

/** @param {string} id */
export const deleteProject = (id) =>
  transact("readwrite", async (projects, sources) => {
    projects.delete(id);
    sources.delete(sourcesOf(id));
  });
