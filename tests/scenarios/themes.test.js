import assert from "node:assert/strict";
import { collection, idle, scenario, toCsv, toJsonl, view } from "../harness/index.js";

const RECORDS = collection({ size: 300, seed: 1 });
const OTHERS = collection({ size: 45, seed: 2 });
const about = (subject) =>
  OTHERS.filter(({ subtopic }) => subtopic === subject)
    .map(({ text }) => text.replaceAll("\n\n", " "))
    .slice(0, 2)
    .join(" ");
const MIXED = { id: "mixed", title: "", text: `“${about("vaccine")}”\n\n${about("jazz")}` };
const BROAD = {
  id: "broad",
  title: "The reactor",
  text: "A reactor is a source of energy. Not every reactor is like the next reactor.",
};

async function read({ page, open, drop }, id, method) {
  await open(`#method=${method}&document=${id}`);
  await drop({ "records.jsonl": toJsonl([...RECORDS, MIXED, BROAD]) });
  return page.locator(".workspace:not([inert])").getByRole("article", { name: "Document" });
}

scenario("the reader shows each passage's theme, whichever method is showing", async (tools) => {
  const reader = await read(tools, "mixed", "terms");
  await reader.getByRole("button", { name: "Find themes and related documents" }).click();
  const chips = reader.locator(".passage-head .chip");
  await chips.nth(1).waitFor();
  assert.equal(new Set(await chips.allInnerTexts()).size, 2);
  const pieces = await reader.locator(".passage > p").allInnerTexts();
  assert.equal(pieces.join(" "), MIXED.text.replace("\n\n", " "));

  await reader.getByRole("button", { name: "Related passages" }).last().click();
  await reader.getByRole("heading", { name: "More general" }).waitFor();
  await tools.assertAccessible();

  const name = await chips.last().innerText();
  await chips.last().click();
  const workspace = tools.page.locator(".workspace:not([inert])");
  await workspace.getByRole("heading", { name, exact: true }).waitFor();
  await workspace.locator(".listed", { hasText: /jazz/i }).first().waitFor();
  assert.match(tools.page.url(), /method=themes/);
});

scenario("more specific and more general lead from one document to another", async (tools) => {
  const reader = await read(tools, "broad", "themes");
  await reader.getByRole("button", { name: "More general and more specific" }).click();
  const specific = reader.getByRole("list", { name: "More specific" }).getByRole("listitem");
  assert.match(await specific.first().innerText(), /It has \d+% of this subject: reactor/);
  await specific.first().getByRole("button").click();

  const general = reader.getByRole("list", { name: "More general" });
  await general.getByRole("button", { name: BROAD.title, exact: true }).click();
  await reader.getByRole("heading", { name: BROAD.title, exact: true }).waitFor();
});

scenario("each linking gives themes below themes, and explains its links", async (tools) => {
  const { page, open, drop } = tools;
  await open("#method=themes");
  await drop({ "records.jsonl": toJsonl(RECORDS) });
  const workspace = page.locator(".workspace:not([inert])");
  const reasons = {
    "Linked by documents": /documents on .* also belong to/,
    "Linked by words": /keywords of .* under a keyword of/,
    "Linked by estimates (EM)": /documents on .* also belong to/,
  };
  for (const [label, reason] of Object.entries(reasons)) {
    await page.getByLabel("Linking").selectOption({ label });
    await view(page).ready();
    await workspace.locator("[role=menuitem][aria-haspopup]").first().click();
    await workspace.getByRole("menu").nth(1).getByRole("menuitem").first().click();
    await workspace.getByRole("list", { name: "Parents" }).getByText(reason).first().waitFor();
  }
});

async function compare({ page, open, drop }, files) {
  await open("#method=terms");
  await drop(files);
  await view(page).tab("Compare");
  const panel = page.getByRole("tabpanel", { name: "Compare" });
  const row = (name) => panel.getByRole("row", { name: new RegExp(`^${name} `) });
  return { panel, row };
}

scenario("the hierarchy is compared with a category column", async (tools) => {
  const { panel, row } = await compare(tools, { "records.csv": toCsv(RECORDS) });
  await panel.getByLabel("Compare with").selectOption("subtopic");
  await idle(tools.page);
  assert.match(await row("jazz").innerText(), /jazz\s+20\s+20 \(100%\)/);
  const information = await panel.locator("dl div", { hasText: "Mutual information" }).innerText();
  const [found, chance] = information.match(/\d\.\d\d/g).map(Number);
  assert.ok(found > chance + 0.2, information);
  await tools.assertAccessible();
});

scenario("the hierarchy is compared with the user's folders", async (tools) => {
  const files = RECORDS.slice(0, 90).map(({ id, topic, text }) => [`all/${topic}/${id}.txt`, text]);
  const { panel, row } = await compare(tools, Object.fromEntries(files));
  assert.match(await row("music").innerText(), /^music 18\s[^]+\s1\d \(\d+%\)$/);
  assert.equal(await panel.getByLabel("Compare with").inputValue(), "folders");
});
