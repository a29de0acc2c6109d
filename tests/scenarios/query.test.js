import assert from "node:assert/strict";
import { menuItem } from "../harness/embedding.js";
import { collection, openWith, scenario, toJsonl } from "../harness/index.js";

const RECORDS = collection({ size: 300, seed: 1 });
const having = (pattern) => RECORDS.filter(({ title, text }) => pattern.test(`${title} ${text}`));

async function start(tools) {
  const { page } = tools;
  await openWith(tools, { "records.jsonl": toJsonl(RECORDS) });
  const workspace = page.locator(".workspace:not([inert])");
  const box = page.getByRole("searchbox", { name: "Search the documents" });
  const view = {
    workspace,
    box,
    heading: (name) => workspace.getByRole("heading", { name, exact: true }).waitFor(),
    amount: () => workspace.locator(".details-kind span").innerText(),
    item: (name) => menuItem(page, name),
    async search(query) {
      await box.fill(query);
      await box.press("Enter");
    },
  };
  await view.heading("All documents");
  return view;
}

scenario("a query shows its ranked results beside their own hierarchy", async (tools) => {
  const { workspace, search, heading, amount, item } = await start(tools);
  await item("music").click();
  await search("insulin quasar");
  await heading("Results for “insulin quasar”");
  assert.equal(await amount(), `${having(/insulin|quasar/i).length} documents`);
  assert.match(await workspace.locator(".listed mark").first().innerText(), /insulin|quasar/i);
  const menu = await workspace.getByRole("menu").first().innerText();
  assert.match(menu, /insulin/i);
  assert.doesNotMatch(menu, /music/i);
  await tools.assertAccessible();

  await search('"black hole" -quasar');
  await heading('Results for “"black hole" -quasar”');
  const expected = having(/black hole/i).filter((record) => !having(/quasar/i).includes(record));
  assert.equal(await amount(), `${expected.length} documents`);

  await tools.page.getByRole("button", { name: "Clear the search" }).click();
  await heading("All documents");
});

scenario("a query with no match says so, and another can be typed", async (tools) => {
  const { search, heading } = await start(tools);
  await search("zeppelin");
  await tools.page.getByRole("alert").getByText("No document matches “zeppelin”").waitFor();
  await search("insulin");
  await heading("Results for “insulin”");
});

scenario("the number of results that are used can be set", async (tools) => {
  const { search, heading, amount } = await start(tools);
  await tools.page.getByRole("button", { name: "Settings" }).click();
  await tools.page.getByLabel("Search results used").fill("25");
  await tools.page.getByRole("button", { name: "Apply" }).click();
  await search("medicine");
  await heading("Results for “medicine”");
  assert.equal(await amount(), "the best 25 of 60 documents");
});

scenario("a concept can be added to the query", async (tools) => {
  const { workspace, box, heading, amount, item } = await start(tools);
  await item("astronomy").click();
  await workspace.getByRole("button", { name: "Add to search" }).click();
  await heading('Results for “"astronomy"”');
  assert.equal(await box.inputValue(), '"astronomy"');
  assert.equal(await amount(), "60 documents");
});

scenario("a concept opens as a hierarchy, is searched alone, and is left again", async (tools) => {
  const { workspace, search, heading, amount, item } = await start(tools);
  const inside = workspace.getByRole("group", { name: "Opened concept" });
  await item("energy").click();
  await workspace.getByRole("button", { name: "Open as a hierarchy" }).click();
  await inside.getByText("Inside energy: 60 documents").waitFor();
  assert.doesNotMatch(await workspace.getByRole("menu").first().innerText(), /music|medicine/i);
  await tools.assertAccessible();

  await search("uranium violin");
  await heading("Results for “uranium violin”");
  assert.equal(await amount(), `${having(/uranium/i).length} documents`);
  await tools.page.goBack();
  await heading("energy");
  await tools.page.goBack();
  await item("music").waitFor();
  await tools.page.goForward();

  await inside.getByRole("button", { name: "Back to the whole collection" }).click();
  await item("music").waitFor();
  await heading("energy");
  assert.equal(await inside.count(), 0);
});
