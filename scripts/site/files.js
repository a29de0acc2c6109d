import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";

/**
 * The path of every file under a folder, from that folder, in order.
 * @param {string} folder
 */
export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => relative(folder, join(file.parentPath, file.name))).sort();
}
