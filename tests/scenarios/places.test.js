// Keeping one's place: through reloads and bookmarks, by keyboard, and on a small screen.
import assert from "node:assert/strict";
import {
  collection,
  eventually,
  idle,
  openWith,
  scenario,
  toJsonl,
  workbench,
} from "../harness/index.js";

const PAPERS = { "papers.jsonl": toJsonl(collection({ size: 300 })) };
const PHONE = { viewport: { width: 390, height: 800 } };

/** A property of the element that has the focus; null if that is the page's body. */
const focused = (page, read) =>
  page.evaluate(
    `(node => node && (${read})(node))(document.querySelector("topicary-view").shadowRoot.activeElement)`,
  );

scenario("a reload stays inside an opened concept, or says that it is gone", async (tools) => {
  const { page, drop } = tools;
  const bench = await openWith(tools, PAPERS);
  const inside = page.getByRole("group", { name: "Opened concept" });
  for (const label of ["energy", "battery"]) {
    await bench.select(label);
    await bench.button("Open as a hierarchy").click();
    await inside.getByText(`Inside ${label}`).waitFor();
    await bench.ready();
  }
  await bench.item("lithium").or(page.getByRole("menuitem").first()).first().click();
  await eventually(bench.total, /^Term/);
  await idle(page);
  const seen = async () => [await bench.path(), await bench.total(), await inside.textContent()];
  const before = await seen();
  await page.reload();
  await eventually(seen, before);
  await bench.ready();
  await bench.button("Back to energy").click();
  await bench.selected("battery");

  await drop({ "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) });
  await page.getByText("“energy” no longer has the documents that were opened").waitFor();
  await eventually(bench.total, /\D330 documents/);
});

scenario(
  "a bookmark opens its project at its place, with its pane and tabs",
  PHONE,
  async (tools) => {
    const { page, context } = tools;
    const first = await openWith(tools, PAPERS);
    await first.select("vaccine");
    await first.button("Graph").click();
    await first.tab("Treemap");
    await first.button("Documents").click();
    await first.tab("In context");
    await first.saved();
    await page.waitForURL(/list=context/);

    const later = await context.newPage();
    await later.goto(page.url());
    await workbench(later).selected("vaccine");
    await later.getByRole("tab", { name: "In context", selected: true }).waitFor();
    await workbench(later).button("Graph").click();
    await later.getByRole("tab", { name: "Treemap", selected: true }).waitFor();
  },
);

scenario("an address from elsewhere shows its place in the same files", async (tools) => {
  const { page, open, drop } = tools;
  await open("#project=elsewhere&method=terms&concept=vaccin&concept=nothing");
  await page.getByText("That project is not in this browser").waitFor();
  await drop(PAPERS);
  await page.getByText("The concept that was selected is not in this hierarchy.").waitFor();
  await page.getByRole("button", { name: "Terms", pressed: true }).waitFor();
});

scenario("clearing a search keeps the selection, or returns to the one before", async (tools) => {
  const bench = await openWith(tools, PAPERS);
  await bench.select("violin");
  await bench.search("medicine");
  await bench.button("Clear the search").click();
  await bench.selected("violin");
  await bench.search("medicine");
  await bench.select("insulin");
  await bench.button("Clear the search").click();
  await bench.item("music").waitFor();
  await bench.selected("insulin");
});

scenario(
  "a list is one stop for Tab, End reaches its end, and Alt+Left is left alone",
  async (tools) => {
    const { page } = tools;
    const bench = await openWith(tools, PAPERS);
    const position = () => focused(page, (node) => node.closest("li")?.ariaPosInSet ?? null);
    await bench.tab("Documents");
    await page.locator(".listed").first().focus();
    for (const [key, row] of [
      ["ArrowDown", 2],
      ["End", 300],
      ["ArrowUp", 299],
      ["Home", 1],
    ]) {
      await page.keyboard.press(key);
      await eventually(position, String(row));
    }
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Shift+Tab");
    assert.equal(await position(), null);
    await eventually(() => page.locator('.listed:not([tabindex="-1"])').count(), 1);

    await bench.tab("Treemap");
    for (const part of [".listed", "[role=tab]", "[role=menuitem]", ".picture [tabindex='0']"]) {
      const key = {
        key: "ArrowLeft",
        altKey: true,
        bubbles: true,
        cancelable: true,
        composed: true,
      };
      const isLeft = (node, key) => node.dispatchEvent(new KeyboardEvent("keydown", key));
      assert.ok(await page.locator(part).first().evaluate(isLeft, key), part);
    }
    await page.getByRole("tab", { name: "Treemap", selected: true }).waitFor();
  },
);

scenario(
  "the focus is never dropped on the body, and Edits does not open on Undo",
  async (tools) => {
    const { page } = tools;
    const bench = await openWith(tools, PAPERS);
    async function press(button) {
      await button.focus();
      await page.keyboard.press("Enter");
      await idle(page);
      await eventually(() => focused(page, (node) => !node.closest("[inert], :disabled")), true);
    }
    await bench.edit("polio", "Rename", { name: "Salk" });
    await press(bench.button("Edits"));
    assert.equal(await focused(page, (node) => node.ariaLabel), "Close");
    await press(bench.button("Undo", bench.dialog));
    await bench.close();
    await bench.select("medicine");
    for (const name of [
      "Only these",
      "Clear filters",
      "Open as a hierarchy",
      "Back to the whole collection",
      "Add to search",
    ]) {
      await bench.ready();
      await press(bench.button(name));
    }
    await press(page.getByRole("button", { name: /^Project / }));
    await press(bench.button("Close project"));
    await press(bench.projects);
  },
);

scenario("a phone shows the chosen name, and its further parents", PHONE, async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, PAPERS);
  await bench.select("cello");
  const crumb = await page.locator(".breadcrumbs [aria-current]").boundingBox();
  const path = await page.locator(".breadcrumbs").boundingBox();
  assert.ok(crumb.x >= path.x && crumb.x + crumb.width <= path.x + path.width + 1);

  await bench.button("Documents").click();
  await bench.edit("cello", "Add a parent", { other: "wheat" });
  await bench.button("Concepts").click();
  await page
    .getByRole("group", { name: "Further parents" })
    .getByRole("button", { name: /^wheat/ })
    .click();
  await bench.selected("wheat");
});

scenario("Settings' Apply is in sight at 1280 × 800", async (tools) => {
  const bench = await openWith(tools, PAPERS);
  await bench.button("Settings").click();
  await bench.dialog.waitFor();
  const [apply, dialog] = [
    await bench.button("Apply").boundingBox(),
    await bench.dialog.boundingBox(),
  ];
  assert.ok(apply.y + apply.height <= dialog.y + dialog.height);
});
