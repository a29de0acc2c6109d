// From a file's bytes to the first menu, against the peers.
import { collection } from "../data.js";
import { options } from "../options.js";
import { table, time, times } from "../report.js";
import { peer } from "../surfaces/programs.js";
import { WAYS } from "../surfaces/ways.js";

const FOR_MEANING = ["bbc", "ohsumed", "banking", "clinc"];
const FOR_WORDS = ["bbc", "amazon", "lisa"];

/** @type {[name: string, import("../surfaces/ways.js").Settings, peers: string[], collections: string[]][]} */
const CONTESTS = [
  ["Overview", {}, options.hasBertopic ? ["bertopic"] : [], FOR_MEANING],
  ["Overview from words alone", { meaning: false }, ["ward", "nmf"], FOR_WORDS],
  ["Terms", { method: "terms" }, ["ward", "nmf"], FOR_WORDS],
];
const TIMED = ["page", "element", "command"];

const row = table("From the file to the first menu, and how many times faster than the peer", [
  ...["method", "collection", "the fastest peer"],
  ...TIMED,
]);
for (const [method, settings, peers, collections] of CONTESTS) {
  for (const name of options.on(...collections)) {
    const runs = [];
    for (const which of peers) runs.push({ which, ...(await peer(which, name)) });
    const [best] = runs.sort((a, b) => a.seconds - b.seconds);
    const cells = [];
    for (const way of TIMED) {
      const run = await WAYS[way]({ paths: [collection(name)], settings });
      cells.push(best ? `${time(run)}, ${times(best.seconds / run.seconds)}` : time(run));
    }
    row(method, name, best ? `${best.which}, ${time(best)}` : "", ...cells);
  }
}
