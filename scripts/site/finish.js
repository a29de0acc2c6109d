// Trunk's last step: turns what it has compiled and copied into the finished site.
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { copyModels } from "./models.js";
import { notices } from "./notices.js";
import { writeServiceWorker } from "./offline.js";
import { speeches } from "./sample.js";

const BESIDE_THE_APP = [
  "offline.js",
  "frame.html",
  "frame.js",
  "embed.html",
  "embed.js",
  "embed.css",
];

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("Trunk runs this script: use ./dev site.");

await cp("crates/core/tables", join(site, "tables"), { recursive: true });
await copyModels(site);
await writeFile(join(site, "state-of-the-union.jsonl"), speeches());
await cp("web/samples", site, { recursive: true });
await writeFile(join(site, "licenses.txt"), await notices());
await bundle(site, process.env.TRUNK_PROFILE === "release");
for (const name of BESIDE_THE_APP) await cp(join("web/site", name), join(site, name));
await writeServiceWorker(site);
