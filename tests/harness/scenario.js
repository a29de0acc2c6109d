import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { dropPaths, launchChromium } from "../../scripts/chromium.js";
import { idle, watchEngines } from "./engine.js";
import { host } from "./host.js";
import { ROOT, scratch } from "./programs.js";
import { WAIT_MS } from "./view.js";

const SCENARIO_MS = 600_000;

let browser;
after(async () => (await browser)?.close());

/**
 * A test in Chromium with a profile and a server of its own. It fails on any console error or
 * uncaught exception that `options.expectedErrors` (patterns) does not name. Other options but `skip` go to
 * Playwright's `newContext`, such as `viewport` or `colorScheme`.
 */
export function scenario(name, ...rest) {
  const play = rest.pop();
  const { expectedErrors = [], skip, ...contextOptions } = rest[0] ?? {};
  test(name, { timeout: SCENARIO_MS, skip }, async (t) => {
    const context = await (
      await (browser ??= launchChromium())
    ).newContext({
      viewport: { width: 1280, height: 800 },
      serviceWorkers: "block",
      ...contextOptions,
    });
    t.after(() => context.close());
    context.setDefaultTimeout(WAIT_MS);
    await context.addInitScript(watchEngines);
    const errors = [];
    context.on("weberror", (event) => errors.push(String(event.error().stack ?? event.error())));
    context.on("console", (message) => {
      if (message.type() === "error") errors.push(`${message.text()} ${message.location().url}`);
    });
    const unexpected = () => errors.filter((text) => !expectedErrors.some((e) => e.test(text)));

    const site = await host(t);
    const page = await context.newPage();
    try {
      await play({ t, context, page, site, ...helpers(page, site) });
    } catch (error) {
      const picture = join(ROOT, "target/failures", `${name.replaceAll(/\W+/g, "-")}.png`);
      await page.screenshot({ path: picture, timeout: 5000 }).catch(() => {});
      t.diagnostic([`screenshot: ${picture}`, ...unexpected()].join("\n"));
      throw error;
    }
    assert.deepEqual(unexpected(), [], "the console has errors");
  });
}

const pathsIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

function helpers(page, site) {
  return {
    /** Opens the site, or a page beside it, and waits for the element to draw. */
    async open(path = "") {
      await page.goto(new URL(path, site.url).href);
      await page.locator("topicary-view .app").first().waitFor();
    },

    /**
     * Drops `{ "name.csv": content, "folder/a.txt": content }`, or a list of paths on disk, and waits
     * until the page has taken them. Before that it still shows, and takes clicks on, what it had.
     */
    async drop(files, target = page.locator("topicary-view")) {
      await dropPaths(target, Array.isArray(files) ? files : pathsIn(scratch(files)));
      await target.locator(".app:is(.is-dragging, .is-listing)").waitFor({ state: "detached" });
    },

    /** Does something that saves a file, and returns the file's path under its suggested name. */
    async download(action) {
      const [saved] = await Promise.all([page.waitForEvent("download"), action()]);
      const path = join(scratch(), saved.suggestedFilename());
      await saved.saveAs(path);
      return path;
    },

    /** Fails on any violation that axe-core finds in the page at rest, or else `inMidBuild`. */
    async assertAccessible({ inMidBuild = false } = {}) {
      if (!inMidBuild) await idle(page);
      await page.evaluate(createRequire(import.meta.url)("axe-core").source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
      );
      assert.deepEqual(found, []);
    },
  };
}
