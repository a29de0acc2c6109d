// A stranger's site, with Topicary in a folder of it and the pages of docs/examples/ beside that.
import { join } from "node:path";
import { collection, toJsonl } from "./collection.js";
import { DIST, host } from "./host.js";
import { ROOT, topicary } from "./programs.js";

export const RECORDS = collection({ size: 150 });
export const SCRIPT = '<script type="module" src="topicary/topicary.js"></script>';

const EVENTS = ["ready", "progress", "built", "select", "open", "edits", "error"];

/** What the command makes of the records. */
export function commandsJson(...flags) {
  return topicary(["build", "-", "--format", "json", ...flags], { input: toJsonl(RECORDS) });
}

/** `options` are those of `host`. Any page that is opened afterwards has its events recorded. */
export async function strangersSite({ t, page }, options) {
  const mounts = { "/topicary/": DIST, "/": join(ROOT, "docs/examples") };
  const site = await host(t, { mounts, ...options });
  site.replies.set("/documents.jsonl", toJsonl(RECORDS));
  site.replies.set("/results.json", JSON.stringify(RECORDS));
  site.replies.set("/hierarchy.json", () => commandsJson("--method", "terms", "--include", "text"));
  await page.addInitScript((names) => {
    if (window.heard) return;
    window.heard = Object.fromEntries(names.map((name) => [name, []]));
    for (const name of names) {
      document.addEventListener(`topicary-${name}`, ({ detail }) =>
        window.heard[name].push(detail),
      );
    }
  }, EVENTS);

  return {
    ...site,
    example: (name) => page.goto(`${site.origin}/${name}.html`),
    show(html) {
      site.replies.set("/page.html", `<!doctype html><meta charset="utf-8">${html}`);
      return page.goto(`${site.origin}/page.html`);
    },
    /** Waits for the nth event of a name, and returns its detail. */
    async event(name, nth = 1) {
      await page.waitForFunction(([name, nth]) => window.heard[name].length >= nth, [name, nth]);
      return page.evaluate(([name, nth]) => window.heard[name][nth - 1], [name, nth]);
    },
  };
}

/** The menu item of a concept, once the hierarchy can be used. */
export function menuItem(within, label = ".") {
  const name = RegExp(`^${label}`, "i");
  return within.locator(".workspace:not([inert])").getByRole("menuitem", { name }).first();
}
