// The same build through every door. The last two collections were not used for tuning speed.
import { readFileSync } from "node:fs";
import { collection } from "../data.js";
import { options } from "../options.js";
import { median, table, time } from "../report.js";
import { build } from "../surfaces/node.js";
import { command, peer } from "../surfaces/programs.js";
import { inTab, served, siteBuild, timed } from "../surfaces/tab.js";

/** @import { Settings } from "../../web/types/api.js" */

/** @type {(method: Settings["method"]) => Promise<{ seconds: number }>} */
const element = (method) =>
  inTab(`/frame.html?method=${method}`, async (page) => {
    await page.locator(".welcome").waitFor();
    const view = page.locator("topicary-view");
    return timed(page, () => view.evaluate((view) => view.setAttribute("src", "docs.jsonl")));
  });

/** @type {(method: Settings["method"]) => Promise<{ seconds: number }>} */
const browserApi = (method) =>
  inTab("/blank.html", (page) =>
    page.evaluate(
      async ({ script, method }) => {
        const { build } = await import(script);
        const file = new File([await (await fetch("docs.jsonl")).blob()], "docs.jsonl");
        const start = performance.now();
        await build([file], { method });
        return { seconds: (performance.now() - start) / 1000 };
      },
      { script: "/api.js", method },
    ),
  );

/** @type {(path: string, method: Settings["method"]) => Promise<{ seconds: number }>} */
async function nodeApi(path, method) {
  const start = performance.now();
  await build([new File([readFileSync(path)], "docs.jsonl")], { method });
  return { seconds: (performance.now() - start) / 1000 };
}

const row = table("Every way in", [
  "collection",
  "ward",
  "method",
  "site",
  "element",
  "API in Chromium",
  "API in Node",
  "command",
]);
for (const name of options.on("bbc", "lisa", "german-news")) {
  const path = collection(name);
  served.set("/docs.jsonl", path);
  for (const method of options.methods) {
    const runs = [
      await siteBuild(path, method),
      await median(() => element(method)),
      await median(() => browserApi(method)),
      await median(() => nodeApi(path, method)),
      await command(path, { method }),
    ];
    row(name, time(await peer("ward", name)), method, ...runs.map(time));
  }
}
