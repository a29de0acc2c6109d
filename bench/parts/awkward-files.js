// Files that a careless reader would take quadratic time over, each at two sizes.
import { made } from "../data.js";
import { median, table, time, times } from "../report.js";
import { commandRead } from "../surfaces/programs.js";

const SIZE = 50_000;
const FACTOR = 4;
/** Linear time gives at most `FACTOR`, and quadratic time its square. */
const WORST = 2 * FACTOR;

/** @type {(size: number, line: (at: number) => string) => string} */
const lines = (size, line) => Array.from({ length: size }, (_, at) => `${line(at)}\n`).join("");

/** @type {Record<string, [extension: string, write: (size: number) => string]>} */
const FILES = {
  "one wide row": ["tsv", (n) => `id\ttext\n${"a\n".repeat(n)}1\tWide${"\t".repeat(n)}x`],
  "one wide row, and no telling names": [
    "tsv",
    (n) => `x\ty\n${"a b\tc\n".repeat(n)}a b${"\tc".repeat(n / 5)}`,
  ],
  "a stray quotation mark in each row": [
    "csv",
    (n) => `id,text\n${lines(n / 5, (at) => `${at},"Soon`)}`,
  ],
  "text without its quotation marks": [
    "csv",
    (n) =>
      `id,text,team\n${lines(n, (at) => `${at},Slow, and dear,A\n${at},It is far too dear\nand it is late,A`)}`,
  ],
  "other keys in each record": [
    "jsonl",
    (n) => lines(n / 5, (at) => `{"text":"Hi","seen":{"k${at}":1}}`),
  ],
  "tags and comments that never end": [
    "csv",
    (n) => `id,text\n1,<p>Hi</p>${"<!-- <a [b {c &d ".repeat(n)}`,
  ],
  "tagged records with no blank line": ["enw", (n) => lines(n, (at) => `%A Ng\n%T Pots ${at}`)],
  "braces that never close": ["tex", (n) => "Hi \\cite{a [b ".repeat(n)],
  "indented XML": ["xml", (n) => `${`<a>${" ".repeat(100)}`.repeat(n)}Deep${"</a>".repeat(n)}`],
};

const row = table("Awkward files", ["file", "command", `${FACTOR} times the size`]);
for (const [index, [description, [extension, write]]] of Object.entries(FILES).entries()) {
  const read = (/** @type {number} */ size) => {
    const path = made(`awkward-${index}-${size}.${extension}`, () => [write(size)]);
    return median(() => commandRead(path));
  };
  const small = await read(SIZE);
  const growth = (await read(FACTOR * SIZE)).seconds / small.seconds;
  if (growth > WORST) process.exitCode = 1;
  row(description, time(small), times(growth));
}
