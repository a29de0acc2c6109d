// A tenth of a large collection, then all of it.
import { collection, jsonl, made, rows } from "../data.js";
import { options } from "../options.js";
import { memory, table, time, times } from "../report.js";
import { build, topItems } from "../surfaces/node.js";
import { command } from "../surfaces/programs.js";
import { siteBuild } from "../surfaces/tab.js";
import { filesAt, WAYS } from "../surfaces/ways.js";

const row = table("Ten times the documents", [
  "collection",
  "method",
  "where",
  "a tenth",
  "all",
  "time grows",
  "memory grows",
]);
for (const name of options.on("imdb")) {
  const tenth = made(`${name}-tenth.jsonl`, () => [
    jsonl(rows(name).filter((_, at) => at % 10 === 0)),
  ]);
  for (const method of options.methods) {
    /** @type {Record<string, (path: string) => Promise<{ seconds: number, bytes?: number }>>} */
    const surfaces = {
      Chromium: (path) => siteBuild(path, { method }),
      command: (path) => command(path, { method }),
    };
    for (const [where, run] of Object.entries(surfaces)) {
      const [small, large] = [await run(tenth), await run(collection(name))];
      const cells = [small, large].map((run) => `${time(run)}, ${memory(run)}`);
      const growth = [large.seconds / small.seconds, Number(large.bytes) / Number(small.bytes)];
      row(name, method, where, ...cells, ...growth.map(times));
    }
  }
  const categories = topItems(await build(filesAt([tenth]))).map(({ label }) => ({ label }));
  for (const where of ["element", "command"]) {
    const sort = (/** @type {string} */ path) =>
      WAYS[where]({ paths: [path], settings: {}, edits: [{ edit: "sort-into", categories }] });
    const [small, large] = [await sort(tenth), await sort(collection(name))];
    row(name, "sorting", where, time(small), time(large), times(large.seconds / small.seconds), "");
  }
}
