// The page's line to its engine. Panels keep their last answer until the next one comes, so a step
// that reads once, or clicks on what may still move, first waits for `idle`.
import { holdBuild } from "./host.js";

/** Runs in every page before its own scripts. */
export function watchEngines() {
  const unanswered = new Map();
  const held = [];
  let holds = () => false;
  window.engineLine = {
    isQuiet: () => [...unanswered.values()].every((count) => count === 0),
    running: () => unanswered.size,
    /** Holds back the requests of one kind, or else all. */
    hold: (kind) => void (holds = ({ request }) => !kind || request?.[kind]),
    release() {
      holds = () => false;
      held.splice(0).forEach((send) => send());
    },
  };
  window.Worker = class extends Worker {
    constructor(...how) {
      super(...how);
      unanswered.set(this, 0);
      this.addEventListener("message", ({ data }) => {
        if (data.Done || data.Failed) this.#count(-1);
      });
    }

    #count(more) {
      if (unanswered.has(this)) unanswered.set(this, unanswered.get(this) + more);
    }

    postMessage(message, ...rest) {
      const send = () => super.postMessage(message, ...rest);
      if (message.request) this.#count(1);
      if (holds(message)) held.push(send);
      else send();
    }

    terminate() {
      unanswered.delete(this);
      super.terminate();
    }
  };
}

/** Waits until all that was asked is answered and drawn, and has led to no further question. */
export function idle(page) {
  return page.evaluate(async () => {
    // Yew goes on with a long redraw after a timer, and a chart asks once a frame has measured it.
    const turn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (let quiet = 0; quiet < 3; quiet = window.engineLine.isQuiet() ? quiet + 1 : 0)
      await turn();
  });
}

/**
 * How many engines the page has started and not ended. The browser's own list is no guide: Chromium
 * keeps the thread of a worker that is ended in the instant when it starts one of its own.
 */
export const runningEngines = (page) => page.evaluate(() => window.engineLine.running());

/** Does `steps` while the engine is too busy to answer, and then lets it catch up. */
export async function whileEngineIsBusy(page, steps) {
  await idle(page);
  await page.evaluate(() => window.engineLine.hold());
  await steps();
  await page.evaluate(() => window.engineLine.release());
  await idle(page);
}

/** As `holdBuild`, where an engine is running and has its tables already. */
export async function holdNextBuild({ page, site }) {
  const release = holdBuild(site);
  await page.evaluate(() => window.engineLine.hold("Build"));
  return () => (release(), page.evaluate(() => window.engineLine.release()));
}
