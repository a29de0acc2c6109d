// Inputs of unusual shape, and awkward ones that a careless method would spend for ever on.
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { jsonl, made, rows } from "../data.js";
import { options } from "../options.js";
import { median, memory, orFailure, table, time } from "../report.js";
import { command } from "../surfaces/programs.js";
import { listing, siteBuild } from "../surfaces/tab.js";

const texts = rows("imdb").map(({ text }) => text);

/** A different pronounceable word for each number. @param {number} number */
const word = (number) =>
  `z${[...String(number)].map((digit) => `${"bdfgklmnpt"[Number(digit)]}o`).join("")}n`;
/** @type {<T>(length: number, item: (at: number) => T) => T[]} */
const list = (length, item) => Array.from({ length }, (_, at) => item(at));
/** @type {(name: string, texts: string[]) => string} */
const records = (name, texts) =>
  made(`${name}.jsonl`, () => [jsonl(texts.map((text) => ({ text })))]);

/** Five words for each of 40 layers. A text has all those above its own, so paths multiply by five. */
const layered = (/** @type {number} */ at) => {
  const own = Math.floor(at / 10);
  return [...list(own - (own % 5), word), word(own), word(1000 + at)].join(", ");
};

/** A few megabytes that unpack to five gigabytes. */
function bomb() {
  const path = made("bomb.zip", () => [""]);
  const code = `import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    for at in range(50): archive.writestr(f"{at}.txt", b"word " * 20_000_000)`;
  execFileSync("python", ["-c", code, path]);
  return path;
}

/** @type {Record<string, [description: string, make: () => string]>} */
const SHAPES = {
  files: [
    "10,000 small files",
    () => dirname(list(10_000, (at) => made(`files/${at}.txt`, () => [texts[at]]))[0]),
  ],
  text: ["one text of 50 MB", () => made("one.txt", () => [texts.join("\n\n").slice(0, 50e6)])],
  rows: [
    "500,000 one-line rows",
    () => records("rows", texts.flatMap((text) => text.split(/(?<=\.) /)).slice(0, 500_000)),
  ],
  identical: [
    "20,000 identical documents",
    () => records("identical", Array(20_000).fill(texts[0])),
  ],
  unshared: [
    "20,000 documents that share no word",
    () =>
      records(
        "unshared",
        list(20_000, (at) => list(20, (nth) => word(at * 20 + nth)).join(" ")),
      ),
  ],
  line: [
    "one line of 10 MB",
    () =>
      made("line.txt", () => [
        texts
          .slice(0, 9000)
          .join(" ")
          .replaceAll(/[^a-z]+/gi, " ")
          .slice(0, 10e6),
      ]),
  ],
  word: ["one word of 10 MB", () => made("word.txt", () => ["a".repeat(10e6)])],
  chain: [
    "1,000 terms, each inside the last",
    () =>
      records(
        "chain",
        list(3000, (at) => list(1 + Math.floor(at / 3), word).join(", ")),
      ),
  ],
  paths: ["40 layers whose paths multiply", () => records("paths", list(2000, layered))],
  bomb: ["a ZIP that unpacks to 5 GB", bomb],
  deep: [
    "JSON nested 10,000 deep",
    () => made("deep.json", () => ["[".repeat(1e4), "]".repeat(1e4)]),
  ],
};

/** A refusal is an outcome too, if it says why. @param {() => Promise<{ seconds: number, bytes?: number }>} measure */
async function outcome(measure) {
  const start = performance.now();
  return measure().then(
    (run) => `${time(run)}, ${memory(run)}`,
    (error) => {
      if (!/limit/.test(error.message)) throw error;
      return `refused within ${time({ seconds: (performance.now() - start) / 1000 })}`;
    },
  );
}

const row = table("Unusual inputs", ["input", "method", "Chromium", "command"]);
for (const shape of options.on(...Object.keys(SHAPES))) {
  const [description, make] = SHAPES[shape];
  const path = make();
  if (shape === "files")
    row(description, "listing alone", time(await median(() => listing(path))), "");
  for (const method of options.methods) {
    const site = await orFailure(() => outcome(() => siteBuild(path, { method })));
    row(description, method, site, await orFailure(() => outcome(() => command(path, { method }))));
  }
}
