// What a user does once a hierarchy is shown, each from the gesture until the page has settled.
import { collection, furtherBatch } from "../data.js";
import { options } from "../options.js";
import { longTask, table, time } from "../report.js";
import { button, dropAndBuild, inTab, timed } from "../surfaces/tab.js";

/** @import { Locator, Page } from "playwright-core" */
/** @import { Lap } from "../surfaces/stopwatch.js" */
/** @typedef {(user: ReturnType<typeof userOf>, name: string) => AsyncGenerator<[string, Lap]>} Session */

/** The engine's vectors and snapshot are stored a moment after the project. */
const STORING_MS = 1500;

/** @param {Page} page */
function userOf(page) {
  const saved = page.getByRole("button", { name: /^Project .* Saved$/ });
  return {
    page,
    /** @type {(target: Locator | string, ...until: string[]) => Promise<Lap>} */
    click: (target, until = "settled", text = "") =>
      timed(
        page,
        () => (typeof target === "string" ? button(page, target) : target).click(),
        until,
        text,
      ),
    /** @type {(key: string, until?: string) => Promise<Lap>} */
    press: (key, until = "settled") => timed(page, () => page.keyboard.press(key), until),
    item: (menu = 0, nth = 0) => page.getByRole("menu").nth(menu).getByRole("menuitem").nth(nth),
    tab: (/** @type {string} */ name) => page.getByRole("tab", { name, exact: true }),
    labels: () => page.getByRole("menu").first().locator(".menu-label").allTextContents(),
    /** Only the site stores projects. @returns {AsyncGenerator<[string, Lap]>} */
    async *reopen() {
      if ((await page.locator("[standalone]").count()) === 0) return;
      await saved.waitFor();
      await page.waitForTimeout(STORING_MS);
      await page.goto(new URL("/", page.url()).href);
      await page.locator(".saved-project").waitFor();
      yield ["reopen the project", await timed(page, () => page.locator(".saved-project").click())];
    },
  };
}

/** @type {Session} */
async function* exploring({ page, click, press, item, tab, labels }) {
  const words = await labels();
  yield ["open the largest concept: its menu", await click(item(), ".menu + .menu")];
  yield ["open the next: menu, graph and documents", await click(item(0, 1))];
  yield ["its summary, with quotes", await click(tab("Summary"))];
  yield ["its names", await click(tab("Names"))];
  await click(tab("Best first"));
  yield ["open a document", await click(page.locator(".listed").first())];
  await click(item());
  yield ["keyword in context", await click(tab("In context"))];
  for (const name of ["Whole graph", "Treemap", "Graph"])
    yield [`lay out: ${name}`, await click(tab(name))];
  yield ["filter by a concept", await click("Not these")];
  await click(page.locator(".filter-chips button").last());

  for (const [at, step] of ["first query, with its index", "next query"].entries()) {
    await page
      .getByRole("searchbox", { name: "Search the documents" })
      .fill(words[at].toLowerCase());
    yield [step, await press("Enter")];
  }
  yield ["clear the query", await click("Clear the search")];
  await click("Settings");
  await page.getByRole("slider", { name: /strictness/i }).press("ArrowRight");
  yield ["change the link strictness", await click("Apply")];
  yield ["switch to Terms", await click("Terms")];
}

/** @type {Session} */
async function* growing({ page, reopen }, name) {
  yield* reopen();
  yield ["add 1% more", await dropAndBuild(page, furtherBatch(name))];
}

/** @type {Session} */
async function* coding({ page, click, press, item, tab, labels, reopen }, name) {
  const list = (await labels()).slice(0, 8).join("\n");
  await click("Categories");
  yield ["keep the categories", await click("Keep these categories")];
  await click("Close");
  await click(item(0, 1));
  await click("Edit");
  await page.getByRole("dialog").getByRole("textbox").first().fill("Renamed");
  yield ["rename one", await press("Enter")];
  await click(tab("Correct"));
  await page.locator(".coded").first().focus();
  yield ["correct a document", await press("0")];
  yield* reopen();
  yield ["add 1% more", await dropAndBuild(page, furtherBatch(name))];

  await click("Categories");
  await click(tab("Your own list"));
  await page.getByRole("dialog").getByRole("textbox").fill(list);
  yield ["sort into a list", await click("Sort the documents into these")];
  yield ["open Review", await click(tab("Review"))];
  yield ["review a document", await press("y")];
}

/** @type {Session} */
async function* translating({ page, click }) {
  yield [
    "fetch the multilingual model, and build",
    await timed(page, () => button(page, "Fetch the model").click()),
  ];
  await click("Settings");
  await page.getByLabel("Show names in English").check();
  yield ["names in English", await click("Apply")];
}

const SURFACES = { page: "/", element: "/frame.html" };
/** @type {[Session, string[]][]} */
const SESSIONS = [
  [exploring, options.on("bbc", "imdb")],
  [growing, options.on("bbc", "imdb")],
  [coding, options.on("bbc", "imdb")],
  [translating, ["german-news"]],
];

const row = table(
  "Working with an Overview in Chromium, and each step's share of the first build",
  [...["collection", "session", "step"], ...Object.keys(SURFACES), "longest task over 50 ms"],
);
for (const [session, collections] of SESSIONS) {
  for (const name of collections) {
    /** @type {Map<string, Lap>[]} */
    const columns = [];
    for (const address of Object.values(SURFACES)) {
      await inTab(address, async (page) => {
        const laps = new Map([["build", await dropAndBuild(page, collection(name))]]);
        for await (const lap of session(userOf(page), name)) laps.set(...lap);
        columns.push(laps);
      });
    }
    for (const step of columns[0].keys()) {
      const cells = columns.map((laps) => {
        const [lap, first] = [laps.get(step), laps.get("build")];
        return lap && first && `${time(lap)}, ${Math.round((100 * lap.seconds) / first.seconds)}%`;
      });
      const longest = Math.max(...columns.map((laps) => laps.get(step)?.longestTask ?? 0));
      row(name, session.name, step, ...cells, longTask(longest));
    }
  }
}
