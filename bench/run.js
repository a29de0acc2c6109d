// Runs the named parts of the benchmark and prints Markdown. docs/performance.md gives the method.
import { cpus, totalmem } from "node:os";
import { options } from "./options.js";
import { closeBrowser, browserVersion } from "./surfaces/tab.js";

const USUAL = [
  "build",
  "encoder",
  "floor",
  "subsumption",
  "readers",
  "surfaces",
  "workbench",
  "exports",
];
const LONG = ["scale", "shapes", "awkward-files", "million"];

const chosen = options.parts.flatMap((name) => (name === "all" ? [...USUAL, ...LONG] : name));
const unknown = chosen.find((name) => ![...USUAL, ...LONG].includes(name));
if (unknown) {
  console.error(
    `“${unknown}” is neither a folder nor a part: all, ${[...USUAL, ...LONG].join(", ")}`,
  );
  process.exit(2);
}

const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}; Chromium ${browserVersion()}; Node ${process.versions.node}.`);
try {
  for (const name of chosen.length ? chosen : USUAL) await import(`./parts/${name}.js`);
} finally {
  await closeBrowser();
}
