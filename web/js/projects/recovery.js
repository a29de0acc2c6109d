// Finishes the saves that a reload, a crash or a full disk cut short.
import { loadProject } from "./database.js";
import { forget, unfinished } from "./journal.js";
import { commit, lockName } from "./writer.js";

/** A page that was just reloaded may take a moment to let go of its lock. */
const LOCK_WAIT_MS = 1000;

/**
 * `missing` names the files that had not been stored yet.
 * @typedef {{ id: string, name: string, missing: string[] }} Recovery
 */

/** @returns {Promise<Recovery[]>} */
export async function recover() {
  const recoveries = [];
  for (const [writer, intent] of unfinished()) {
    if (await isAlive(writer)) continue;
    const recovery = await finish(writer, intent).catch(() => "later");
    if (recovery === "later") continue;
    forget(writer);
    if (typeof recovery === "object") recoveries.push(recovery);
  }
  return recoveries;
}

/** @param {string} writer */
async function isAlive(writer) {
  const isHeld = (/** @type {LockOptions} */ options) =>
    navigator.locks?.request(lockName(writer), options, (lock) => !lock) ?? Promise.resolve(false);
  // On a busy device the time may run out before the lock's arrival is heard of.
  return isHeld({ signal: AbortSignal.timeout(LOCK_WAIT_MS) })
    .catch(() => isHeld({ ifAvailable: true }))
    .catch(() => true);
}

/** @param {string} writer @param {import("./journal.js").Intent} intent */
async function finish(writer, { project, opened }) {
  const { project: stored, blobs } = await loadProject(project.id);
  if (stored?.stamp === project.stamp) return undefined;

  /** @type {{ sources: { path: string }[], edits: unknown[] }} */
  const header = JSON.parse(project.header);
  const isStored = project.sourceIds.map((id) => blobs.has(id));
  const missing = header.sources.filter((_, at) => !isStored[at]).map((source) => source.path);
  header.sources = header.sources.filter((_, at) => isStored[at]);
  const sourceIds = project.sourceIds.filter((_, at) => isStored[at]);
  if (!stored && sourceIds.length + header.edits.length === 0) {
    return { id: "", name: project.name, missing };
  }
  const isWhole = missing.length === 0 && project.fallback?.sourceIds.every((id) => blobs.has(id));
  const fallback = isWhole ? project.fallback : undefined;
  const restored = { ...project, header: `${JSON.stringify(header)}\n`, sourceIds, fallback };
  const { id } = await commit(writer, { project: restored, opened }, blobs);
  return { id, name: project.name, missing };
}
