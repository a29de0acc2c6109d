// The collections of the data folder, and inputs made from them in a folder that lasts for the run.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { options } from "./options.js";

/** @typedef {{ id: string, title: string, text: string }} Row */

export const SCRATCH = mkdtempSync(join(tmpdir(), "topicary-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/**
 * The path of a collection's JSON Lines.
 * @param {string} name
 */
export function collection(name) {
  const path = join(options.data, name, "docs.jsonl");
  if (existsSync(path)) return path;
  if (!existsSync(`${path}.xz`))
    throw new Error(`There is no ${path}. Name the data folder first.`);
  return made(`${name}.jsonl`, function* () {
    yield execFileSync("xz", ["--decompress", "--stdout", `${path}.xz`], { maxBuffer: Infinity });
  });
}

/**
 * @param {string} name
 * @returns {Row[]}
 */
export function rows(name) {
  const lines = readFileSync(collection(name), "utf8").trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * The path of 1% more documents: each has the words of one in the collection, from the second on.
 * @param {string} name
 */
export function furtherBatch(name) {
  const changed = (/** @type {Row} */ { id, text, title }) => ({
    id: `more-${id}`,
    text: `${title ?? ""} ${text}`.trim().replace(/^\S+\s/, ""),
  });
  const some = () => rows(name).filter((_, at) => at % 100 === 0);
  return made(`${name}-more.jsonl`, () => [jsonl(some().map(changed))]);
}

/** @param {object[]} records */
export function jsonl(records) {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/**
 * The path of a file, which is written piece by piece if it is new.
 * @param {string} name
 * @param {() => Iterable<string | Uint8Array>} pieces
 */
export function made(name, pieces) {
  const path = join(SCRATCH, name);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    for (const piece of pieces()) appendFileSync(path, piece);
  }
  return path;
}
