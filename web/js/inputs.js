// Turns what a program or a host page hands over into files, so that one set of readers serves all.

/** @import { NamedFile } from "./dropped-files.js" */
/** @import { Input } from "../types/api.js" */

/** @param {Iterable<Input>} inputs */
export function listOf(inputs) {
  if (typeof inputs === "string" || !inputs?.[Symbol.iterator]) {
    throw new TypeError("The documents must be a list of records, strings or files.");
  }
  return [...inputs];
}

/**
 * Files stay as they are. Records and strings become the lines of one JSON Lines file.
 * @param {Iterable<Input>} inputs
 * @returns {NamedFile[]}
 */
export function filesOf(inputs) {
  /** @type {NamedFile[]} */
  const files = [];
  const lines = [];
  for (const input of listOf(inputs)) {
    if (input instanceof Blob) {
      const { name, webkitRelativePath } = /** @type {Partial<File>} */ (input);
      files.push([webkitRelativePath || name || `file ${files.length + 1}`, input]);
    } else {
      lines.push(JSON.stringify(typeof input === "string" ? { text: input } : input));
    }
  }
  return lines.length ? [...files, ["documents.jsonl", new Blob([lines.join("\n")])]] : files;
}
