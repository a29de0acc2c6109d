// The licences of everything that the site ships: ours, the data's and those of the compiled crates.
import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";

const OURS = ["THIRD-PARTY.md", "LICENSE-MIT", "LICENSE-APACHE"];
const NOTICE_FILE = /^(licen[cs]e|copying|copyright|notice|unlicense)/i;
const RULE = `\n\n${"=".repeat(80)}\n\n`;

/**
 * @typedef {{ id: string, name: string, version: string, license: string | null, manifest_path: string }} Crate
 * @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} Resolved
 */

export async function notices() {
  const crates = dependencies();
  /** @type {Map<string, { text: string, users: string[] }>} Many crates share a text. */
  const licences = new Map();
  for (const crate of crates) {
    for (const text of await licenceTexts(dirname(crate.manifest_path))) {
      const key = text.replaceAll(/\s+/g, "");
      const licence = licences.get(key) ?? { text, users: [] };
      licence.users.push(crate.name);
      licences.set(key, licence);
    }
  }
  return [
    ...(await Promise.all(OURS.map((file) => readFile(file, "utf8")))),
    crates.map(({ name, version, license }) => `${name} ${version}: ${license}`).join("\n"),
    ...[...licences.values()].map(({ text, users }) => `${users.join(", ")}\n\n${text}`),
  ].join(RULE);
}

/** The crates of others that the workspace needs on wasm, apart from its tests and build scripts. */
function dependencies() {
  const query = "metadata --offline --format-version 1 --filter-platform wasm32-unknown-unknown";
  /** @type {{ packages: Crate[], workspace_members: string[], resolve: { nodes: Resolved[] } }} */
  const { packages, workspace_members, resolve } = JSON.parse(
    execFileSync("cargo", query.split(" "), { encoding: "utf8", maxBuffer: Infinity }),
  );
  const needed = new Set(workspace_members);
  for (const id of needed) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null)) needed.add(pkg);
    }
  }
  return packages.filter(({ id }) => needed.has(id) && !workspace_members.includes(id));
}

/** @param {string} folder */
async function licenceTexts(folder) {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name));
  return Promise.all(files.map(({ name }) => readFile(join(folder, name), "utf8")));
}
