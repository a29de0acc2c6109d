// One build through each way in, with nothing started, cached or compiled beforehand.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { SCRATCH } from "../data.js";
import { median } from "../report.js";
import { build } from "./node.js";
import { command } from "./programs.js";
import { inTab, served, siteBuild, timed } from "./tab.js";

/**
 * @typedef {import("../../web/types/api.js").Settings} Settings
 * @typedef {{ paths: string[], settings: Settings, edits?: import("../../web/types/api.js").Edit[] }} Job
 * @typedef {(job: Job) => Promise<{ seconds: number }>} Way
 */

/** @param {string[]} paths */
export const filesAt = (paths) => paths.map((it) => new File([readFileSync(it)], basename(it)));

/**
 * Times `use` in a new tab, which is handed the job's files.
 * @type {(address: string, use: (page: import("playwright-core").Page, given: any) => Promise<{ seconds: number }>) => Way}
 */
const withFiles = (address, use) => (job) => {
  const names = job.paths.map((path) => basename(path));
  names.forEach((name, at) => served.set(`/${name}`, job.paths[at]));
  const fetchAll = (/** @type {string[]} */ names) =>
    Promise.all(names.map(async (name) => new File([await (await fetch(name)).blob()], name)));
  return median(() =>
    inTab(address, async (page) =>
      use(page, { ...job, documents: await page.evaluateHandle(fetchAll, names) }),
    ),
  );
};

/** @type {Record<string, Way>} */
export const WAYS = {
  page: ({ paths, settings }) => siteBuild(paths[0], settings),

  element: withFiles("/frame.html", async (page, { settings, edits, documents }) => {
    await page.locator(".welcome").waitFor();
    const view = page.locator("topicary-view");
    const given = { settings, edits, documents };
    return timed(page, () =>
      view.evaluate((view, given) => void Object.assign(view, given), given),
    );
  }),

  "API in Chromium": withFiles("/blank.html", (page, given) =>
    page.evaluate(async ({ settings, edits, documents }) => {
      const { build } = await import(`${origin}/api.js`);
      const start = performance.now();
      await build(documents, { ...settings, edits });
      return { seconds: (performance.now() - start) / 1000 };
    }, given),
  ),

  "API in Node": ({ paths, settings, edits }) =>
    median(async () => {
      const start = performance.now();
      await build(filesAt(paths), { ...settings, edits });
      return { seconds: (performance.now() - start) / 1000 };
    }),

  command({ paths, settings: { meaning, namesIn, method, query }, edits }) {
    const file = join(SCRATCH, "edits.json");
    writeFileSync(file, JSON.stringify({ format: "topicary-edits", version: 2, edits }));
    const flags = { method, query, meaning: meaning === false ? "off" : "on", "names-in": namesIn };
    return command(paths, { ...flags, edits: edits && file });
  },
};
