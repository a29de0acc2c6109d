// Each job as one whole build, through every way in. The gestures for them are in workbench.js.
import { collection, furtherBatch } from "../data.js";
import { options } from "../options.js";
import { orFailure, table, time } from "../report.js";
import { build, topItems } from "../surfaces/node.js";
import { filesAt, WAYS } from "../surfaces/ways.js";

/** @import { Job } from "../surfaces/ways.js" */

const ALL = Object.keys(WAYS);
/** The page takes edits by gestures alone. */
const WITH_EDITS = ALL.filter((way) => way !== "page");
/** The others ask before they fetch the multilingual model. */
const UNASKED = WITH_EDITS.filter((way) => way !== "element");

/** @type {(name: string) => Promise<[string, Partial<Job>, ways: string[]][]>} */
async function jobsOn(name) {
  const path = collection(name);
  const kept = await build(filesAt([path]), { keepCategories: true });
  const [top, edits = []] = [topItems(kept), kept.edits];
  const categories = top.map(({ label }) => ({ label }));
  const correction = { edit: "assign", documents: [top[1].documents[0]], concept: top[0].key };
  return [
    ["Overview", {}, ALL],
    ["Overview from words alone", { settings: { meaning: false } }, ALL],
    ["Terms", { settings: { method: "terms" } }, ALL],
    ["Themes", { settings: { method: "themes" } }, ALL],
    ["search", { settings: { query: top[0].label.toLowerCase() } }, ALL],
    ["sort into a list", { edits: [{ edit: "sort-into", categories }] }, WITH_EDITS],
    ["open kept categories", { edits }, WITH_EDITS],
    ["correct a document", { edits: [...edits, { ...correction, how: "only" }] }, WITH_EDITS],
    ["add 1% to them", { edits, paths: [path, furtherBatch(name)] }, WITH_EDITS],
  ];
}

const row = table("Every way in", ["collection", "job", ...ALL]);

/** @type {(name: string, title: string, job: Partial<Job>, ways: string[]) => Promise<void>} */
async function measure(name, title, job, ways) {
  const whole = { paths: [collection(name)], settings: {}, ...job };
  const cells = [];
  for (const way of ALL) {
    cells.push(ways.includes(way) ? await orFailure(() => WAYS[way](whole).then(time)) : "");
  }
  row(name, title, ...cells);
}

for (const name of options.on("medlineplus", "lisa")) {
  for (const job of await jobsOn(name)) await measure(name, ...job);
}
await measure("german-news", "Overview", {}, UNASKED);
await measure("german-news", "names in English", { settings: { namesIn: "en" } }, UNASKED);
