// Drives the installed Chromium, for the scenarios and the benchmark.
import { chromium } from "playwright-core";

export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/**
 * Drags files or folders from the desktop onto an element, as a real drop that can list folders.
 * @param {import("playwright-core").Locator} target
 * @param {string[]} files Absolute paths.
 */
export async function dropPaths(target, files) {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error("The drop target is not shown");
  const page = target.page();
  const devtools = await page.context().newCDPSession(page);
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const data = { files, items: [], dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
    await devtools.send("Input.dispatchDragEvent", { type, data, ...point });
  }
  await devtools.detach();
}
