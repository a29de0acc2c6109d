// The site in a tab of Chromium.
import { existsSync, readFileSync } from "node:fs";
import { dropPaths, launchChromium } from "../../scripts/chromium.js";
import { serve } from "../../scripts/static-server.js";
import { median } from "../report.js";
import { installStopwatch } from "./stopwatch.js";

/** @import { Page } from "playwright-core" */
/** @import { Lap } from "./stopwatch.js" */

const PATIENCE_MS = 600_000;
/** A new profile gets a new window, whose own start takes half a second of processor time. */
const WINDOW_START_MS = 800;
const BLANK = "<!doctype html>";

/** Files that the server has beside the site, by their address. @type {Map<string, string>} */
export const served = new Map();

const browser = await launchChromium();
const server = await serve({
  mounts: { "/floor/": "target/floor", "/": "dist" },
  async intercept(_, path) {
    const file = served.get(path);
    return path === "/blank.html"
      ? { body: BLANK }
      : file
        ? { body: readFileSync(file) }
        : undefined;
  },
});

export const browserVersion = () => browser.version();

export function closeBrowser() {
  server.close();
  return browser.close();
}

/**
 * Lends a tab with an empty profile, so that nothing is cached or compiled yet.
 * @template T
 * @param {string} path
 * @param {(page: Page) => Promise<T>} use
 */
export async function inTab(path, use) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  try {
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    await page.waitForTimeout(WINDOW_START_MS);
    await page.goto(server.origin + path);
    return await use(page);
  } finally {
    await context.close();
  }
}

/**
 * Times a gesture, as `lap` in stopwatch.js describes.
 * @param {Page} page
 * @param {() => Promise<unknown>} gesture
 * @param {string[]} until
 * @returns {Promise<Lap>}
 */
export async function timed(page, gesture, ...until) {
  const running = await page.evaluateHandle(
    (until) => [Reflect.get(window, "lap")(...until)],
    until,
  );
  await gesture();
  return running.evaluate(([lap]) => lap);
}

/**
 * Drops a file or folder on the element, and times it to the next menu.
 * @param {Page} page
 * @param {string} path
 */
export async function dropAndBuild(page, path) {
  await page.locator(".app").waitFor();
  return timed(page, () => dropPaths(page.locator("topicary-view"), [path]));
}

/**
 * The median build on the site.
 * @param {string} path
 * @param {import("../../web/types/api.js").Settings} settings
 */
export function siteBuild(path, settings) {
  return median(() =>
    inTab("/", async (page) => {
      await page.locator(".welcome").waitFor();
      const view = page.locator("topicary-view");
      await view.evaluate((view, settings) => void Object.assign(view, { settings }), settings);
      return { ...(await dropAndBuild(page, path)), bytes: await peakMemory() };
    }),
  );
}

/**
 * What the browser takes to hand over a dropped folder's files, on a page that does nothing else.
 * @param {string} folder
 */
export function listing(folder) {
  return inTab("/blank.html", async (page) => {
    const listed = await page.evaluateHandle(
      async (source) => {
        const { droppedFiles } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
        document.documentElement.style.height = "100vh";
        addEventListener("dragover", (event) => event.preventDefault());
        /** @type {Promise<{ seconds: number }>} */
        const lap = new Promise((resolve) => {
          addEventListener("drop", async (event) => {
            event.preventDefault();
            await droppedFiles(event.dataTransfer);
            resolve({ seconds: (performance.now() - event.timeStamp) / 1000 });
          });
        });
        return [lap];
      },
      readFileSync("web/js/dropped-files.js", "utf8"),
    );
    await dropPaths(page.locator("html"), [folder]);
    return listed.evaluate(([lap]) => lap);
  });
}

/** The peak resident memory of the tab's process, workers included. Only Linux tells it. */
export async function peakMemory() {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const files = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => `/proc/${id}/status`);
  const peaks = files
    .filter(existsSync)
    .map((file) => /VmHWM:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]);
  return 1024 * Math.max(0, ...peaks.map((peak) => Number(peak ?? 0)));
}

/**
 * Presses a button of the open Export dialog, and times it until the file is on disk.
 * @param {Page} page
 * @param {import("playwright-core").Locator} button
 */
export async function exported(page, button) {
  await button.focus();
  const start = performance.now();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Enter"),
  ]);
  const path = await download.path();
  return { seconds: (performance.now() - start) / 1000, path };
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();
