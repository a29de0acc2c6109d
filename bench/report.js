import { options } from "./options.js";

/** A measure that has taken this long in all is not repeated. */
const ENOUGH_SECONDS = 10;

/**
 * The run of median length.
 * @template {{ seconds: number }} T
 * @param {() => T | Promise<T>} run
 */
export async function median(run) {
  const runs = [];
  let total = 0;
  while (runs.length < options.runs && total < ENOUGH_SECONDS) {
    const result = await run();
    runs.push(result);
    total += result.seconds;
  }
  return runs.sort((a, b) => a.seconds - b.seconds)[runs.length >> 1];
}

/** @param {{ seconds: number }} run */
export const time = ({ seconds }) =>
  seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toPrecision(3)} s`;

/** @param {{ bytes?: number }} run */
export const memory = ({ bytes }) => (bytes ? `${Math.round(bytes / 1e6)} MB` : "");

/** @param {number} ratio */
export const times = (ratio) => `${ratio.toFixed(1)}×`;

/**
 * Prints the head of a table, and returns what prints a row, so that each shows as it is measured.
 * @param {string} heading
 * @param {string[]} columns
 */
export function table(heading, columns) {
  const row = (/** @type {unknown[]} */ ...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${heading}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}

/**
 * Gives a cell's text, or why there is none. A failure shows in the exit status.
 * @param {() => Promise<string>} measure
 */
export async function orFailure(measure) {
  try {
    return await measure();
  } catch (error) {
    process.exitCode = 1;
    return `FAILED: ${/** @type {Error} */ (error).message.trim().split("\n")[0]}`;
  }
}

/** @param {number} seconds Zero if no task took over 50 ms. */
export const longTask = (seconds) => (seconds ? time({ seconds }) : "none");
