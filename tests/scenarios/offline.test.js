import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "../../scripts/site/offline.js";
import { DIST, host } from "../harness/host.js";
import { scenario, scratch } from "../harness/index.js";

const options = { serviceWorkers: "allow" };

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page) => page.evaluate(() => window.release);

/** A copy of the site on a host of its own, and a way to deploy changes to it. */
async function deployment(t) {
  const folder = scratch();
  cpSync(DIST, folder, { recursive: true });
  const script = join(folder, "topicary.js");
  const source = readFileSync(script, "utf8");
  const deploy = (name) => {
    writeFileSync(script, `${source}\nwindow.release = "${name}";`);
    return writeServiceWorker(folder);
  };
  await deploy("first");
  const { origin } = await host(t, { mounts: { "/copy/": folder } });
  return { url: `${origin}/copy/`, folder, deploy };
}

/** Looks for a new release as a browser does now and then, and tells how its installation ended. */
function update(page) {
  return page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    const worker = installing ?? waiting;
    while (worker?.state === "installing") {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state ?? "redundant";
  });
}

scenario("after one visit the site builds offline", options, async ({ page, site, open }) => {
  await open();
  await controlled(page);
  site.close();

  await open("?from=a-bookmark");
  await page.getByRole("button", { name: /sample/i }).click();
  await page.getByRole("menuitem").first().waitFor();
});

scenario("a new release starts at the reload of the last tab", options, async (stage) => {
  const { t, context, page, open } = stage;
  const { url, deploy } = await deployment(t);
  await open(url);
  await controlled(page);
  const other = await context.newPage();
  await other.goto(url);

  await deploy("second");
  assert.equal(await update(page), "installed");
  await page.getByText("A new release is ready").waitFor();
  await page.reload();
  assert.equal(await release(page), "first", "the other tab may still load parts of its release");

  await other.goto("about:blank");
  await open(url);
  assert.equal(await release(page), "second");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  assert.equal(await page.getByText("A new release is ready").isVisible(), false);
});

scenario(
  "a half-deployed release is not taken",
  { ...options, expectedErrors: [/integrity|Failed to fetch/] },
  async ({ t, page, open }) => {
    const { url, folder, deploy } = await deployment(t);
    await open(url);
    await controlled(page);

    await deploy("second");
    appendFileSync(join(folder, "state-of-the-union.jsonl"), "of yet another release");
    assert.equal(await update(page), "redundant");
    await page.reload();
    assert.equal(await release(page), "first");
  },
);
