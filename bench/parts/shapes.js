// Inputs of unusual shape, and awkward ones that a careless method would spend for ever on.
import { dirname } from "node:path";
import { jsonl, made, rows } from "../data.js";
import { options } from "../options.js";
import { memory, orFailure, table, time } from "../report.js";
import { command } from "../surfaces/programs.js";
import { siteBuild } from "../surfaces/tab.js";

const texts = rows("imdb").map(({ text }) => text);

/** A different pronounceable word for each number. @param {number} number */
const word = (number) =>
  `z${[...String(number)].map((digit) => `${"bdfgklmnpt"[Number(digit)]}o`).join("")}n`;
/** @type {<T>(length: number, item: (at: number) => T) => T[]} */
const list = (length, item) => Array.from({ length }, (_, at) => item(at));
/** @type {(name: string, texts: string[]) => string} */
const records = (name, texts) =>
  made(`${name}.jsonl`, () => [jsonl(texts.map((text) => ({ text })))]);

/** @type {Record<string, () => string>} */
const SHAPES = {
  files: () => dirname(list(10_000, (at) => made(`files/${at}.txt`, () => [texts[at]]))[0]),
  text: () => made("one.txt", () => [texts.join("\n\n").slice(0, 50e6)]),
  rows: () => records("rows", texts.flatMap((text) => text.split(/(?<=\.) /)).slice(0, 500_000)),
  identical: () =>
    records(
      "identical",
      list(20_000, () => texts[0]),
    ),
  unshared: () =>
    records(
      "unshared",
      list(20_000, (at) => list(20, (nth) => word(at * 20 + nth)).join(" ")),
    ),
  line: () =>
    made("line.txt", () => [
      texts
        .slice(0, 9000)
        .join(" ")
        .replaceAll(/[^a-z]+/gi, " ")
        .slice(0, 10e6),
    ]),
  word: () => made("word.txt", () => ["a".repeat(10e6)]),
  chain: () =>
    records(
      "chain",
      list(3000, (at) => list(1 + Math.floor(at / 3), word).join(", ")),
    ),
};
const DESCRIPTIONS = {
  files: "10,000 small files",
  text: "one text of 50 MB",
  rows: "500,000 one-line rows",
  identical: "20,000 identical documents",
  unshared: "20,000 documents that share no word",
  line: "one line of 10 MB",
  word: "one word of 10 MB",
  chain: "1,000 terms, each inside the last",
};

const row = table("Unusual inputs", ["input", "method", "Chromium", "command"]);
for (const shape of options.on(...Object.keys(SHAPES))) {
  const path = SHAPES[shape]();
  for (const method of options.methods) {
    const cells = [];
    for (const run of [() => siteBuild(path, method), () => command(path, { method })]) {
      cells.push(await orFailure(() => run().then((run) => `${time(run)}, ${memory(run)}`)));
    }
    row(Reflect.get(DESCRIPTIONS, shape), method, ...cells);
  }
}
