// Trunk's last step: adds to the site what is not compiled.
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { notices } from "./notices.js";
import { sample } from "./sample.js";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";

await cp("crates/core/tables", join(site, "tables"), { recursive: true });
await writeFile(join(site, "sample.jsonl"), await sample());
await writeFile(join(site, "licenses.txt"), await notices());
