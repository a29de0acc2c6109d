// From a file's bytes to the first menu, against the faster peer.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { collection } from "../data.js";
import { options } from "../options.js";
import { table, time, times } from "../report.js";
import { command, OUTPUT, peer } from "../surfaces/programs.js";
import { button, exported, siteBuild } from "../surfaces/tab.js";

/** About what it takes to pick a file in a dialog, by which time the engine has finished its rehearsal. */
const WARM_LEAD_MS = 2000;

const nodesIn = (/** @type {string} */ path) => JSON.parse(readFileSync(path, "utf8")).nodes;

const row = table("From the file to the first menu", [
  ...["collection", "ward", "nmf", "method"],
  ...[
    "Chromium",
    "times faster",
    "Chromium, warm",
    "times faster",
    "command",
    "times faster",
    "same result",
  ],
]);
for (const name of options.on("bbc", "newsgroups", "amazon")) {
  const peers = [await peer("ward", name), await peer("nmf", name)];
  const fastest = Math.min(...peers.map(({ seconds }) => seconds));
  for (const method of options.methods) {
    const native = await command(collection(name), { method });
    const site = await siteBuild(collection(name), method, async (page) => {
      await button(page, "Export").click();
      return nodesIn((await exported(page, button(page, "Concepts with documents as JSON"))).path);
    });
    const warm = await siteBuild(collection(name), method, undefined, WARM_LEAD_MS);
    const isSame = isDeepStrictEqual(site.found, nodesIn(OUTPUT));
    if (!isSame) process.exitCode = 1;
    const figures = [site, warm, native].flatMap((run) => [
      time(run),
      times(fastest / run.seconds),
    ]);
    row(name, ...peers.map(time), method, ...figures, isSame ? "yes" : "NO");
  }
}
