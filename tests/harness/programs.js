// Files on disk, and the programs that read them outside the browser.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SCRATCH = mkdtempSync(join(tmpdir(), "topicary-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true, force: true }));

/** Writes `{ "folder/name.txt": content }` into a new folder, and returns that folder. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(SCRATCH, "files-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Returns what a program prints, and throws if it fails. */
export function run(program, args, options) {
  const defaults = { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" };
  return execFileSync(program, args, { ...defaults, ...options });
}

/** Runs the command, which `cargo test` or `cargo build` has built. */
export function topicary(args, options) {
  return run(process.env.TOPICARY ?? join(ROOT, "target/debug/topicary"), args, options);
}

/** Runs Python code with the packages of tests/requirements.txt. */
export function python(code, ...args) {
  return run("python", ["-c", code, ...args]);
}
