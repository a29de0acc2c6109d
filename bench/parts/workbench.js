// What a user does once a hierarchy is shown, each from the gesture until the page has settled.
import { collection } from "../data.js";
import { options } from "../options.js";
import { longTask, table, time } from "../report.js";
import { button, dropAndBuild, inTab, timed } from "../surfaces/tab.js";

/** @import { Page } from "playwright-core" */
/** @import { Lap } from "../surfaces/stopwatch.js" */

/**
 * @param {Page} page
 * @param {string} path
 * @returns {AsyncGenerator<[string, Lap]>}
 */
async function* session(page, path) {
  const click = (/** @type {import("playwright-core").Locator} */ target) =>
    timed(page, () => target.click(), "settled");
  const enter = () => timed(page, () => page.keyboard.press("Enter"), "settled");
  const item = (menu = 0, nth = 0) =>
    page.getByRole("menu").nth(menu).getByRole("menuitem").nth(nth);
  const tab = (/** @type {string} */ name) => page.getByRole("tab", { name, exact: true });
  const saved = page.getByRole("button", { name: /^Project .* Saved$/ });

  yield ["build", await dropAndBuild(page, path)];
  await saved.waitFor();
  yield [
    "open the largest concept: its menu",
    await timed(page, () => item().click(), ".menu + .menu"),
  ];
  await page.locator(".documents-list mark").first().waitFor();
  yield ["open the next: menu, graph and documents", await click(item(0, 1))];
  await click(item());
  yield ["select a concept under it", await click(item(1))];
  const words = await page
    .locator(".menu-label")
    .evaluateAll((all) => all.map((it) => it.textContent));
  yield ["open a document", await click(page.locator(".documents-list mark").first())];
  await click(item());
  yield ["keyword in context", await click(tab("In context"))];
  await click(tab("Best first"));
  for (const name of ["Whole graph", "Treemap", "Graph"])
    yield [`lay out: ${name}`, await click(tab(name))];
  yield ["filter by a concept", await click(button(page, "Not these"))];
  await click(page.locator(".filter-chips button").last());

  await click(item(0, 1));
  await button(page, "Edit").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("Renamed");
  yield ["rename a concept", await enter()];
  await saved.waitFor();
  await button(page, "Edit").click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("Renamed again");
  yield [
    "rename, until it is saved",
    await timed(page, () => page.keyboard.press("Enter"), ".project-button", "Saved"),
  ];

  await click(tab("Correct"));
  await page.locator(".coded").first().focus();
  yield ["correct a document", await timed(page, () => page.keyboard.press("0"), "settled")];
  await click(tab("Best first"));

  await click(item());
  for (const [name, query] of [
    ["first query, with its index", words[0]],
    ["next query", words[1]],
  ]) {
    await page.getByRole("searchbox", { name: "Search the documents" }).fill(String(query));
    yield [String(name), await timed(page, () => page.keyboard.press("Enter"))];
  }
  yield ["clear the query", await timed(page, () => button(page, "Clear the search").click())];
  await button(page, "Settings").click();
  await page.getByRole("slider", { name: /strictness/i }).press("ArrowRight");
  yield [
    "change the link strictness",
    await timed(page, () => button(page, "Apply").click(), "settled"),
  ];
  yield ["switch to Terms", await timed(page, () => button(page, "Terms").click())];

  await saved.click();
  await button(page, "Close project").click();
  yield ["reopen the project", await timed(page, () => page.locator(".saved-project").click())];
}

const row = table("Working with an Overview, in Chromium", [
  "collection",
  "step",
  "time",
  "longest task over 50 ms",
]);
for (const name of options.on("bbc", "imdb")) {
  await inTab("/", async (page) => {
    for await (const [step, lap] of session(page, collection(name))) {
      row(name, step, time(lap), longTask(lap.longestTask));
    }
  });
}
