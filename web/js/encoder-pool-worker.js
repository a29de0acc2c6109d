// Fetches a model and shares texts out among encoder workers. It has a thread of its own, so that all
// this goes on while the engine is busy reading files.
import { answerCalls } from "./meaning/calls.js";
import { Pool } from "./meaning/pool.js";

/** @type {Pool} */
let pool;
let latestJob = 0;

answerCalls({
  /** @param {string} model */
  start(model) {
    pool = new Pool(model);
    // A failure is reported to whoever asks for vectors.
    pool.prepare().catch(() => {});
  },
  /** @type {(texts: string[], tell: (news: import("./meaning/pool.js").News) => void) => Promise<void>} */
  encode(texts, tell) {
    const job = ++latestJob;
    return pool.encode(texts, tell, () => job === latestJob);
  },
  drop: () => void latestJob++,
});
