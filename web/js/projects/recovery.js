// Finishes the saves that a reload, a crash or a full disk cut short.
import { loadProject } from "./database.js";
import { forget, unfinished } from "./journal.js";
import { isHeld, writing } from "./locks.js";
import { commit } from "./writer.js";

/**
 * `missing` names the files that had not been stored yet.
 * @typedef {{ id: string, name: string, missing: string[] }} Recovery
 */

/** @returns {Promise<Recovery[]>} */
export async function recover() {
  const recoveries = [];
  for (const [writer, intent] of unfinished()) {
    if (await isHeld(writing(writer)).catch(() => true)) continue;
    const recovery = await finish(writer, intent).catch(() => "later");
    if (recovery === "later") continue;
    forget(writer);
    if (typeof recovery === "object") recoveries.push(recovery);
  }
  return recoveries;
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
