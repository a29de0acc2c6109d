// Lays out the npm package in target/npm/, from the site in dist/.
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { leaveOut, modelIds } from "./site/models.js";
import { writeServiceWorker } from "./site/offline.js";

const FOLDER = "target/npm";
const CONTENTS = {
  dist: "dist",
  types: "web/types",
  "README.md": "docs/embedding.md",
  "LICENSE-APACHE": "LICENSE-APACHE",
  "LICENSE-MIT": "LICENSE-MIT",
};

const workspace = await readFile("Cargo.toml", "utf8");
const shared = (/** @type {string} */ key) => RegExp(`^${key} = "(.*)"`, "m").exec(workspace)?.[1];

const manifest = {
  name: "topicary",
  version: shared("version"),
  description: "Turns a pile of documents into a hierarchy of concepts, in a browser or in Node",
  keywords: ["concept hierarchy", "topic model", "clustering", "web component", "webassembly"],
  license: shared("license"),
  type: "module",
  engines: { node: ">=20" },
  sideEffects: ["./dist/topicary.js"],
  files: Object.keys(CONTENTS),
  exports: {
    ".": { types: "./types/api.d.ts", node: "./dist/node.js", default: "./dist/api.js" },
    "./element": { types: "./types/element.d.ts", default: "./dist/topicary.js" },
    "./package.json": "./package.json",
  },
};

await rm(FOLDER, { recursive: true, force: true });
for (const [name, source] of Object.entries(CONTENTS)) {
  await cp(source, join(FOLDER, name), { recursive: true });
}
// Few installs would use the multilingual model, and every one would download it.
for (const id of (await modelIds()).slice(1)) {
  await rm(join(FOLDER, "dist/models", id), { recursive: true });
  await leaveOut(join(FOLDER, "dist"), id);
}
await writeServiceWorker(join(FOLDER, "dist"));
await writeFile(join(FOLDER, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
