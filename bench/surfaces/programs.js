// What runs outside the browser: the command and the peers.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { collection, SCRATCH } from "../data.js";
import { median } from "../report.js";

/** Where the command's last result is. */
export const OUTPUT = join(SCRATCH, "output");

/** @type {Map<string, Promise<{ seconds: number }>>} */
const peers = new Map();

/** Runs a step that a part needs first, such as a build. @param {string} line Words parted by spaces. */
export function prepare(line) {
  const [program, ...args] = line.split(" ");
  execFileSync(program, args, { stdio: ["ignore", process.stderr, "inherit"] });
}

/**
 * @param {string[]} args
 * @returns {{ seconds: number, bytes?: number }}
 */
function python(args, program = "python") {
  const { status, stdout, stderr } = spawnSync(program, args, {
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
 * @param {string | string[]} input
 * @param {Record<string, string | undefined>} flags
 */
export function command(input, flags) {
  const all = Object.entries({ format: "json", output: OUTPUT, ...flags });
  const given = all.flatMap(([name, value]) => (value ? `--${name}=${value}` : []));
  return timeCommand(["build", input, given].flat());
}

/** @param {string} input */
export const commandRead = (input) => timeCommand(["read", input]);

/**
 * A peer's own time on a collection. It is measured once in a run of the benchmark.
 * @param {string} method ward, nmf or bertopic
 * @param {string} name
 */
export function peer(method, name) {
  const key = `${method} ${name}`;
  const measure = () =>
    method === "bertopic"
      ? python(["bench/bertopic_peer.py", collection(name)], process.env.BERTOPIC_PYTHON)
      : python(["bench/baseline.py", method, collection(name)]);
  const run = peers.get(key) ?? median(measure);
  peers.set(key, run);
  return run;
}
