// What runs outside the browser: the command and the peers.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { collection, SCRATCH } from "../data.js";
import { median } from "../report.js";

/** Where the command's last result is. */
export const OUTPUT = join(SCRATCH, "output");

/** @type {Map<string, Promise<{ seconds: number }>>} */
const peers = new Map();

/**
 * @param {string[]} args
 * @returns {{ seconds: number, bytes?: number }}
 */
function python(args) {
  const { status, stdout, stderr } = spawnSync("python", args, {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(stderr || `The exit status was ${status}`);
  return JSON.parse(stdout);
}

/** Times the command, from the start of its process to the end. @param {string[]} args */
function timeCommand(args) {
  const program = process.env.TOPICARY ?? "target/release/topicary";
  return median(() => python(["bench/measure.py", program, ...args]));
}

/**
 * @param {string} input
 * @param {Record<string, string | undefined>} flags
 */
export function command(input, flags) {
  const all = Object.entries({ format: "json", output: OUTPUT, ...flags });
  return timeCommand(["build", input, ...all.map(([name, value]) => `--${name}=${value}`)]);
}

/** @param {string} input */
export const commandRead = (input) => timeCommand(["read", input]);

/**
 * A peer's own time on a collection. It is measured once in a run of the benchmark.
 * @param {"ward" | "nmf"} method
 * @param {string} name
 */
export function peer(method, name) {
  const key = `${method} ${name}`;
  const run =
    peers.get(key) ?? median(() => python(["bench/baseline.py", method, collection(name)]));
  peers.set(key, run);
  return run;
}
