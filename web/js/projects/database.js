// Projects in IndexedDB. Each change is one transaction, so a project is never half written.

/**
 * `header` is the first line of the project's file, with its format version. `stamp` names the
 * save that wrote it: the writer's id, a colon and a number.
 * `fallback` is the last state that gave a hierarchy, if the latest has given none.
 * @typedef {{ header: string, sourceIds: string[] }} StoredState
 * @typedef {StoredState & { id: string, name: string, stamp: string, saved: number, isCopy: boolean,
 *   fallback?: StoredState }} StoredProject
 */

const NAME = "topicary";
const VERSION = 1;
const STORES = ["projects", "sources"];
/** Thousands of files in one go would hold up the page. */
const PUTS_AT_ONCE = 100;
/** The extra with what the last build found. It has words of the sources, and goes with any of them. */
export const SNAPSHOT = "snapshot";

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
    const blobs = values.map((value) => (value instanceof Blob ? value : new Blob([value])));
    return { project, blobs: new Map(ids.map((id, at) => [id, blobs[at]])) };
  });

/** @param {StoredProject | undefined} project */
export const allSourceIds = (project) =>
  new Set([...(project?.sourceIds ?? []), ...(project?.fallback?.sourceIds ?? [])]);

/**
 * Writes the project and those of its sources that are new, unless `mayReplace` refuses what is
 * stored now. Tells whether it did.
 * @param {StoredProject} project
 * @param {Map<string, Blob>} blobs By their ids.
 * @param {(stored: StoredProject | undefined) => boolean} mayReplace
 */
export async function storeProject(project, blobs, mayReplace) {
  try {
    return await write(project, blobs, mayReplace);
  } catch (error) {
    // WebKit's private windows refuse blobs, but take their bytes.
    if (!/Blob/.test(String(error))) throw error;
    const bytes = new Map();
    for (const [id, blob] of blobs) bytes.set(id, await blob.arrayBuffer());
    return write(project, bytes, mayReplace);
  }
}

/**
 * @param {StoredProject} project
 * @param {Map<string, Blob | ArrayBuffer>} contents
 * @param {(stored: StoredProject | undefined) => boolean} mayReplace
 */
const write = (project, contents, mayReplace) =>
  transact("readwrite", async (projects, sources) => {
    /** @type {StoredProject | undefined} */
    const stored = await result(projects.get(project.id));
    if (!mayReplace(stored)) return false;
    const [before, after] = [allSourceIds(stored), allSourceIds(project)];
    const gone = [...before].filter((id) => !after.has(id));
    for (const id of gone.length > 0 ? [...gone, SNAPSHOT] : []) sources.delete([project.id, id]);
    for (const [at, id] of [...after].filter((id) => !before.has(id)).entries()) {
      const request = sources.put(contents.get(id), [project.id, id]);
      if (at % PUTS_AT_ONCE === 0) await result(request);
    }
    projects.put(project);
    return true;
  });

/**
 * Writes what a project could do without, if it is stored. Tells whether it did.
 * @param {string} id
 * @param {Map<string, Uint8Array>} extras By names that are no source's id.
 */
export const storeExtras = (id, extras) =>
  transact("readwrite", async (projects, sources) => {
    if (!(await result(projects.getKey(id)))) return false;
    for (const [name, bytes] of extras) sources.put(bytes, [id, name]);
    return true;
  });

/** @param {string} id */
export const deleteProject = (id) =>
  transact("readwrite", async (projects, sources) => {
    projects.delete(id);
    sources.delete(sourcesOf(id));
  });
