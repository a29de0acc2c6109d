// Each reader in a new tab, from the page handing over the files to its having their reports.
// That includes starting the engine, and a heavy reader's workers.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { dropPaths } from "../../scripts/chromium.js";
import { rows } from "../data.js";
import { options } from "../options.js";
import { readerInputs } from "../reader-inputs.js";
import { median, table, time } from "../report.js";
import { commandRead } from "../surfaces/programs.js";
import { inTab } from "../surfaces/tab.js";

/** @typedef {{ seconds: number, documents: number }} Reading */

/** Runs in the page. Settles when the engine has joined the sources, and lets it build nothing. */
function watchReading() {
  const post = Worker.prototype.postMessage;
  let [start, documents] = [0, 0];
  /** @type {Promise<Reading>} */
  const reading = new Promise((resolve) => {
    const hear = (/** @type {MessageEvent} */ { data }) => {
      documents += data.Done?.ReadSource?.documents ?? 0;
      if (data.Done?.JoinSources)
        resolve({ seconds: (performance.now() - start) / 1000, documents });
    };
    Worker.prototype.postMessage = function (message) {
      this.addEventListener("message", hear);
      if (message.blob) start ||= performance.now();
      if (!message.request?.Build) post.call(this, message);
    };
  });
  return [reading];
}

/** @param {string} path */
function read(path) {
  return inTab("/", async (page) => {
    const view = page.locator("topicary-view");
    await view.locator(".welcome").waitFor();
    const watching = await page.evaluateHandle(watchReading);
    await dropPaths(view, [path]);
    return watching.evaluate(([reading]) => reading);
  });
}

/** @type {(path: string) => number} */
function bytesIn(path) {
  const found = statSync(path);
  return found.isFile()
    ? found.size
    : readdirSync(path).reduce((sum, it) => sum + bytesIn(join(path, it)), 0);
}

const inputs = {
  ...readerInputs(rows(options.on("bbc")[0])),
  PDF: () => join(options.data, "pdfs"),
};
const row = table("Readers", [
  "format",
  "size",
  "documents",
  "Chromium",
  "MB/s",
  "command",
  "MB/s",
]);
for (const [format, write] of Object.entries(inputs)) {
  const path = write();
  const megabytes = bytesIn(path) / 1e6;
  const run = await median(() => read(path));
  if (run.documents === 0) process.exitCode = 1;
  const figures = [run, await commandRead(path)].flatMap((run) => [
    time(run),
    (megabytes / run.seconds).toFixed(1),
  ]);
  row(format, `${megabytes.toFixed(1)} MB`, run.documents, ...figures);
}
