import assert from "node:assert/strict";
import { menuItem } from "../harness/embedding.js";
import {
  collection,
  eventually,
  idle,
  openWith,
  scenario,
  toJsonl,
  view,
} from "../harness/index.js";
import { ENGLISH, needs } from "../harness/models.js";

const RECORDS = collection({ size: 300, seed: 1 });
const having = (pattern) => RECORDS.filter(({ title, text }) => pattern.test(`${title} ${text}`));

async function start(tools, records = RECORDS) {
  const { page } = tools;
  await openWith(tools, { "records.jsonl": toJsonl(records) });
  const workspace = page.locator(".workspace:not([inert])");
  const box = page.getByRole("searchbox", { name: "Search the documents" });
  const panel = {
    workspace,
    box,
    async heading(name) {
      await workspace.getByRole("heading", { name, exact: true }).waitFor();
      await idle(page);
    },
    amount: () => workspace.locator(".details-kind span").innerText(),
    item: (name) => menuItem(page, name),
    async search(query) {
      await idle(page);
      await box.fill(query);
      await box.press("Enter");
    },
  };
  await panel.heading("All documents");
  return panel;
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
  await heading("music");
});

scenario("a query with no match says so, and another can be typed", async (tools) => {
  const { search, heading } = await start(tools);
  await search("zeppelin");
  await tools.page.getByRole("alert").getByText("No document matches “zeppelin”").waitFor();
  await search("insulin");
  await heading("Results for “insulin”");
});

scenario("a search says when only its best results are used, and can use all", async (tools) => {
  const { search, heading, amount } = await start(tools);
  await tools.page.getByRole("button", { name: "Settings" }).click();
  await tools.page.getByLabel("Search results used").fill("25");
  await tools.page.getByRole("button", { name: "Apply" }).click();
  await search("medicine");
  await heading("Results for “medicine”");
  assert.equal(await amount(), "25 documents");
  await tools.page.getByText("60 documents match. Only the best 25 are used.").waitFor();
  await tools.page.getByRole("button", { name: "Export" }).click();
  await tools.page.getByRole("dialog").getByRole("button", { name: "Use all 60" }).click();
  await eventually(amount, "60 documents");
});

scenario("a concept can be added to the query", async (tools) => {
  const { workspace, box, heading, amount, item } = await start(tools);
  await item("astronomy").click();
  await workspace.getByRole("button", { name: "Add to search" }).click();
  await heading('Results for “"astronomy"”');
  assert.equal(await box.inputValue(), '"astronomy"');
  assert.equal(await amount(), "60 documents");
});

scenario("a review query is counted exactly, and a malformed one says where", async (tools) => {
  const { search, heading, amount } = await start(tools);
  await search("(insulin OR quasar");
  await tools.page
    .getByRole("alert")
    .getByText(/character 1,.*never closed/)
    .waitFor();
  const query = '(insul* OR "black hole") NOT title:galaxy';
  await search(query);
  await heading(`Results for “${query}”`);
  const expected = having(/insulin|black hole/i).filter(({ title }) => !/galaxy/i.test(title));
  assert.equal(await amount(), `${expected.length} documents`);
});

scenario("a term is added to the search under all its names", async (tools) => {
  const note = (record, at) => {
    const name = at % 2 === 0 ? "gross domestic product (GDP)" : "GDP";
    const text = `${record.text} For ${record.title.toLowerCase()}, the ${name} is low.`;
    return record.topic === "agriculture" && at % 4 < 2 ? { ...record, text } : record;
  };
  const { workspace, box, amount } = await start(tools, RECORDS.map(note));
  await view(tools.page).select("gross domestic product");
  assert.equal(await amount(), "30 documents");
  await workspace.getByRole("button", { name: "Add to search" }).click();
  await workspace.getByText("30 documents match.").waitFor();
  assert.equal(await box.inputValue(), '("gross domestic product" OR "GDP")');
});

scenario("a kept theme means the same documents after a search and a reload", async (tools) => {
  const { page } = tools;
  const { button, search } = await openWith(tools, { "records.jsonl": toJsonl(RECORDS) }, "");
  await page.getByRole("menuitem").first().click();
  await button("Only these").click();
  await idle(page);
  const chips = page.getByRole("group", { name: "Filters" });
  const [kept] = (await chips.innerText()).match(/^\d+/);
  await search('"the" NOT zeppelin');
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await chips.getByText("(as in the whole collection)").waitFor();
    await chips.getByText(`${kept} of 300 documents`).waitFor();
  }
});

scenario("the reader leads to similar documents", async (tools) => {
  const { workspace, search, heading } = await start(tools);
  await search("saxophone");
  await heading("Results for “saxophone”");
  await workspace.locator(".listed").first().click();
  await workspace.getByRole("button", { name: "Similar documents" }).click();
  const similar = workspace.getByRole("list", { name: "Similar documents" }).getByRole("button");
  await eventually(() => similar.count(), 8);
  for (const title of await similar.allInnerTexts()) assert.match(title, /jazz/i);
  await tools.assertAccessible();
  const last = await similar.last().innerText();
  await similar.last().click();
  await workspace.getByRole("article").getByRole("heading", { name: last }).waitFor();
});

scenario("a question finds documents by meaning, and marks them", needs(ENGLISH), async (tools) => {
  const refund = { id: "refund", title: "", text: "Please refund the payment for the order." };
  const others = RECORDS.slice(0, 30);
  const { workspace, search } = await start(tools, [
    refund,
    { ...refund, id: "again", text: "A refund of the payment is due." },
    ...others,
  ]);
  await search("can I get my money back");
  await workspace.getByText("0 documents match. 2 more were found by meaning alone.").waitFor();
  await workspace.locator(".listed", { hasText: refund.text }).getByText("by meaning").waitFor();
  await tools.assertAccessible();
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
