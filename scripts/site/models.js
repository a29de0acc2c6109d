import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** The folder of each model in `models/`, the English one first. */
export async function modelIds() {
  const source = await readFile("crates/core/src/meaning/model.rs", "utf8");
  return [...source.matchAll(/=> "([a-z]+-\d+)"/g)].map(([, id]) => id);
}

/**
 * Copies the models that `scripts/models.sh` has packed.
 * @param {string} site
 */
export async function copyModels(site) {
  for (const id of await modelIds()) {
    const packed = join("target/models", id);
    if (existsSync(packed)) await cp(packed, join(site, "models", id), { recursive: true });
    else await leaveOut(site, id);
  }
}

/**
 * An empty list of files tells the page that the site does not have this model.
 * @type {(site: string, id: string) => Promise<void>}
 */
export async function leaveOut(site, id) {
  await mkdir(join(site, "models", id), { recursive: true });
  await writeFile(join(site, "models", id, "files.json"), "{}");
}
