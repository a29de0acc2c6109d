import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { filesIn } from "./files.js";

const NAME = "service-worker.js";
/** The engine fetches and keeps a model's weights itself, once a collection needs them. */
const WHEN_NEEDED = /\.(safetensors|vectors)$/;

/** @param {string | Uint8Array} content */
const digest = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/**
 * Writes the service worker of a finished site. Any change to a file makes it a new release.
 * @param {string} site
 */
export async function writeServiceWorker(site) {
  /** @type {Record<string, string>} */
  const files = {};
  for (const path of await filesIn(site)) {
    if (path !== NAME && !WHEN_NEEDED.test(path))
      files[path] = digest(await readFile(join(site, path)));
  }
  const source = await readFile(join("web/site", NAME), "utf8");
  const release = { version: digest(JSON.stringify(files) + source), files };
  await writeFile(join(site, NAME), `self.RELEASE = ${JSON.stringify(release)};\n${source}`);
}
