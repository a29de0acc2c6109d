// A few reader workers. One that crashes or hangs is ended, and the next job starts another.
import { startWorker } from "./assets.js";
import { workerCount } from "./worker-count.js";

/**
 * @typedef {import("./reader-worker.js").Job} Job
 * @typedef {import("./reader-worker.js").Result | {timedOut: true}} Result
 */

const SCRIPT = "reader-worker.js";
const WORKERS = workerCount(4, 120e6);
// A module never gives memory back, so a worker with nothing to do is not kept for long.
const IDLE_MS = 2000;

/** @type {Map<Worker, ReturnType<typeof setTimeout>>} Each with the timer that will end it. */
const idle = new Map();
const inTurn = limiter(WORKERS);

/**
 * @param {Job} job
 * @param {number} seconds How long the reader may take once it has loaded.
 * @returns {Promise<Result>}
 */
export function runReader(job, seconds) {
  return inTurn(async () => {
    const [worker = startWorker(SCRIPT)] = idle.keys();
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    const result = await ask(worker, job, seconds);
    const end = () => (idle.delete(worker), worker.terminate());
    if ("readings" in result) idle.set(worker, setTimeout(end, IDLE_MS));
    else end();
    return result;
  });
}

/** @type {(worker: Worker, job: Job, seconds: number) => Promise<Result>} */
function ask(worker, job, seconds) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let deadline;
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      if (data.started) deadline = setTimeout(resolve, seconds * 1000, { timedOut: true });
      else resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(
        deadline
          ? { crashed: true }
          : {
              unavailable: `Its reader did not start. The file ${SCRIPT} is missing or was blocked.`,
            },
      );
    };
    worker.postMessage(job);
  }).finally(() => clearTimeout(deadline));
}

/**
 * Returns a function that runs tasks in the order given, at most `count` at a time.
 * @param {number} count
 */
function limiter(count) {
  /** @type {((value: void) => void)[]} */
  const waiting = [];
  /** @type {<T>(task: () => Promise<T>) => Promise<T>} */
  return async (task) => {
    if (--count < 0) await new Promise((resume) => waiting.push(resume));
    try {
      return await task();
    } finally {
      count++;
      waiting.shift()?.();
    }
  };
}
