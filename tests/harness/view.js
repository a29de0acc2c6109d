// What a user does in the workspace, and what they see there.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { idle } from "./engine.js";

/** Generous, because a wait ends as soon as it is met and a slow machine is no failure. */
export const WAIT_MS = process.env.CI ? 90_000 : 30_000;

/** Waits until `read()` gives `expected`, or text that matches it. */
export async function eventually(read, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    try {
      return check(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}

/** A page's engines, oldest first. Their encoders and readers come and go on their own. */
export const engines = (page) =>
  page.workers().filter((worker) => worker.url().includes("engine-worker"));

export function view(page) {
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });

  const item = (label) =>
    page
      .getByRole("menuitem")
      .filter({ has: page.getByText(label, { exact: true }) })
      .first();

  async function ready() {
    await page.locator(".workspace:not([inert]) .details").waitFor({ state: "attached" });
    await idle(page);
  }

  async function selected(label) {
    await eventually(() => page.locator(".details h2").textContent(), label);
    await idle(page);
  }

  /** Picks a concept by its whole label in a concept finder. */
  async function choose(finder, label) {
    await finder.fill(label);
    await idle(page);
    const name = page.locator(".found-name bdi").getByText(label, { exact: true });
    await page.getByRole("option").filter({ has: name }).first().click();
  }

  return {
    button,
    choose,
    item,
    ready,
    /** Waits until the documents pane is headed by this concept. */
    selected,
    async tab(name) {
      await page.getByRole("tab", { name, exact: true }).click();
      await idle(page);
    },
    /** The line that counts the concepts and documents. */
    total: () => page.locator(".details-kind").textContent(),
    path: () =>
      page.getByRole("navigation", { name: "Path" }).getByRole("button").allTextContents(),

    /** The lines of the menu at this depth, as "label count". */
    menu: (depth) =>
      page
        .getByRole("menu")
        .nth(depth)
        .locator(".menu-item")
        .evaluateAll((items) =>
          items.map((line) =>
            [".menu-label", ".count"].map((part) => line.querySelector(part).textContent).join(" "),
          ),
        ),

    async search(query) {
      const box = page.getByRole("searchbox", { name: "Search the documents" });
      await ready();
      await box.fill(query);
      await box.press("Enter");
      await selected(`Results for “${query}”`);
    },

    /** Selects a concept by typing its name. */
    async select(label) {
      await ready();
      await choose(page.getByRole("combobox", { name: "Find a concept" }), label);
      await selected(label);
    },
  };
}
