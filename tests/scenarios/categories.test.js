// Keeping categories, arranging them, and sorting documents into them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openCategories } from "../harness/categories.js";
import { collection, eventually, idle, scenario, toCsv } from "../harness/index.js";

const bare = ({ id, title, text }) => ({ id, title, text });
const RECORDS = collection({ size: 300 });
const PAPERS = { "papers.csv": toCsv(RECORDS.map(bare)) };
/** Two rows in three have their topic filled in. */
const CODED = {
  "coded.csv": toCsv(RECORDS.map((it, at) => ({ ...bare(it), code: at < 195 ? it.topic : "" }))),
};

/** Each document's main concept, by its id. */
async function mainConcepts(bench, { download }) {
  const csv = readFileSync(await bench.exported(download, "Your rows as CSV"), "utf8");
  const cell = /("(?:[^"]|"")*"|[^,\r\n]*)(,|\r?\n)/g;
  const rows = [[]];
  for (const [, text, end] of csv.replace(/^\uFEFF/, "").matchAll(cell)) {
    rows.at(-1).push(text);
    if (end !== ",") rows.push([]);
  }
  const at = rows[0].indexOf("Main concept");
  assert.ok(at > 0);
  return new Map(rows.slice(1, -1).map((row) => [row[0], row[at]]));
}

scenario(
  "kept categories take a new batch, offer what is new, and move nothing old",
  async (tools) => {
    const { page, drop } = tools;
    const first = RECORDS.filter(({ topic }) => topic !== "music");
    const bench = await openCategories(tools, { "first.csv": toCsv(first.map(bare)) });
    await bench.sheet("Arrange");
    await tools.assertAccessible();
    await bench.button("Keep these categories").click();
    await bench.dialog.getByText("Nothing moves unless you move it").waitFor();
    await bench.close();
    const before = await mainConcepts(bench, tools);
    await bench.saved();
    await page.reload();
    await bench.ready();

    await drop({ "second.csv": toCsv(collection({ size: 150, seed: 2 }).map(bare)) });
    const offered = page.getByRole("group", { name: "New in this batch" });
    await offered.waitFor();
    await tools.assertAccessible();
    const accept = offered.getByRole("button", { name: /^Accept / }).first();
    const label = (await accept.getAttribute("aria-label")).replace("Accept ", "");
    await accept.click();
    await page.getByRole("menu").first().getByText(label, { exact: true }).waitFor();
    const after = await mainConcepts(bench, tools);
    assert.equal(after.size, 390);
    assert.deepEqual(
      [...before].filter(([id, concept]) => after.get(id) !== concept),
      [],
    );
    assert.deepEqual(await bench.edits(), [
      "Keep these categories",
      `Move “${label}” to the top level`,
    ]);
  },
);

scenario("documents are sorted into a typed list, and into another project's", async (tools) => {
  const { page, drop } = tools;
  const bench = await openCategories(tools, PAPERS);
  await bench.sheet("Your own list");
  await bench.dialog
    .getByRole("textbox")
    .fill("Science\n  Astronomy\n  Medicine\nMusic\nEnergy\nAgriculture");
  await bench.dialog.getByText("6 categories").waitFor();
  await tools.assertAccessible();
  await bench.button("Sort the documents into these").click();
  await bench.holds("Music", 60);
  await bench.holds("Science", 120);
  await bench.close();
  await bench.closeProject();

  await drop({ "later.csv": toCsv(collection({ size: 75, seed: 3 }).map(bare)) });
  await bench.ready();
  await bench.sheet("Your own list");
  await drop({ "picture.txt": Buffer.from([0, 1, 0, 255]) }, page.locator(".own-list"));
  await bench.dialog.locator(".problem").waitFor();
  await bench.dialog.getByLabel("Categories of another project").selectOption("papers");
  await bench.button("Sort the documents into these").click();
  await bench.holds("Science", 30);
  await bench.close();
  assert.deepEqual(await bench.sources(), ["later.csv"]);
});

scenario("one screen renames, defines, drags, merges, hides and gives a rule", async (tools) => {
  const bench = await openCategories(tools, CODED);
  const { dialog, category } = bench;
  await bench.learnFrom("code");
  const rename = async (from, to) => {
    await category(from).click();
    await idle(tools.page);
    await dialog.getByRole("region", { name: from }).getByLabel("Name", { exact: true }).fill(to);
    await tools.page.keyboard.press("Enter");
  };
  await rename("medicine", "Health");
  await bench.holds("Health", 60);
  const name = dialog.getByLabel("Name", { exact: true });
  await name.fill("Half typ");
  await tools.page.keyboard.press("Escape");
  await eventually(() => name.inputValue(), "Health");
  await dialog.getByLabel("Definition").fill("Illness and its treatment.");
  await tools.page.keyboard.press("Escape");
  await idle(tools.page);
  assert.equal(await dialog.getByText("not applied yet").count(), 0);
  await category("music").click();
  await category("Health").click();
  await eventually(
    () => dialog.getByLabel("Definition").inputValue(),
    "Illness and its treatment.",
  );

  await rename("energy", "astronomy");
  await dialog.getByText("“astronomy” stands beside it already.").waitFor();
  await tools.assertAccessible();
  await bench.button("Merge them").click();
  await bench.holds("astronomy", 120);
  await category("agriculture").dragTo(category("Health").locator(".category-label"));
  await bench.holds("Health", 120);
  await category("agriculture").click();
  await idle(tools.page);
  await bench.pick("Move under…", "The top level");
  await bench.holds("Health", 60);
  await category("agriculture").dragTo(category("Health").locator(".category-merge"));
  await category("agriculture").waitFor({ state: "detached" });
  await bench.holds("Health", 120);

  await dialog.getByLabel("New category").fill("Strings");
  await bench.button("Add").click();
  const rule = dialog.getByRole("region", { name: "Strings" }).getByLabel("Rule");
  const having = (records) =>
    records.filter(({ title, text }) => /violin|cello/i.test(title + text)).length;
  await rule.fill("(violin OR");
  await eventually(() => bench.button("Apply").isDisabled(), true);
  await rule.fill("violin OR cello");
  await dialog.getByText(`Matches ${having(RECORDS)} documents.`).waitFor();
  await bench.button("Apply").click();
  await bench.holds("Strings", having(RECORDS.slice(195)));
  await bench.button("Hide").click();
  await category("Strings").waitFor({ state: "detached" });
  await bench.button("Undo", dialog).click();
  await category("Strings").waitFor();
  await bench.close();
  const codebook = await bench.exported(tools.download, "Codebook as CSV");
  assert.match(readFileSync(codebook, "utf8"), /Health.*Illness and its treatment\./);
});

scenario("documents are corrected by keyboard, by mouse and by dragging", async (tools) => {
  const { page } = tools;
  const bench = await openCategories(tools, CODED);
  const counts = async (...lines) => {
    await eventually(
      async () => (await bench.menu(0)).filter((line) => lines.includes(line)).sort(),
      lines.sort(),
    );
    await idle(page);
  };
  await bench.learnFrom("code");
  await bench.dialog.getByLabel("New category").fill("Bebop");
  await bench.button("Add").click();
  await bench.holds("Bebop", 0);
  await bench.close();
  await bench.select("jazz");
  await bench.tab("Correct");
  const rows = page.locator(".coded");
  await rows.first().getByText("music").last().waitFor();
  await rows.first().focus();
  for (const key of ["Space", "Shift+ArrowDown", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await page.getByText("3 ticked").waitFor();
  await tools.assertAccessible();
  await page.keyboard.type("mbeb\n");
  await counts("music 57", "Bebop 3");

  const offer = page.getByRole("group", { name: "Similar documents to move" });
  await offer.getByText(/Move .* to “Bebop” too\?/).waitFor();
  await tools.assertAccessible();
  await offer.getByRole("checkbox").first().uncheck();
  const moved = await offer.getByRole("checkbox", { checked: true }).count();
  await bench.button("Move them").click();
  await counts(`Bebop ${3 + moved}`);
  await page.keyboard.press("Control+z");
  await counts("music 57", "Bebop 3");

  await bench.item("music").click();
  await bench.selected("music");
  await rows.nth(0).click();
  await rows.nth(3).click({ modifiers: ["Shift"] });
  await page.getByText("4 ticked").waitFor();
  await rows.nth(1).dragTo(bench.item("medicine"));
  await counts("music 53", "medicine 64");

  await rows.first().dblclick();
  const placing = page.getByRole("group", { name: "Its categories" });
  await placing.waitFor();
  await idle(page);
  await bench.pick("Also put in…", "astronomy");
  await counts("music 53", "astronomy 61");
  await bench.button("Take it out of music").click();
  await placing.getByText("set by you").waitFor();
  await tools.assertAccessible();
  await bench.saved();
  await page.reload();
  await counts("music 52", "astronomy 61", "medicine 64");
});

scenario("Review takes the doubtful first, and a sample states the accuracy", async (tools) => {
  const { page } = tools;
  const bench = await openCategories(tools, CODED);
  await bench.learnFrom("code");
  await bench.sheet("Review");
  const left = (count) => bench.dialog.getByText(`${count} documents to check`).waitFor();
  const sureness = async () => parseInt(await page.locator(".review-place .hint").textContent());
  await left(105);
  await tools.assertAccessible();
  const lowest = await sureness();
  await page.keyboard.press("y");
  await left(104);
  assert.ok((await sureness()) >= lowest);
  await bench.button("Take it back").click();
  await left(105);
  await bench.button("That is right").click();
  await left(104);

  await bench.button("Random sample").click();
  for (const [at, key] of [..."yyy1"].entries()) {
    await idle(page);
    await page.keyboard.press(key);
    await left(103 - at);
  }
  await bench.dialog
    .getByText("3 of 4 checked at random were right: 75% (95% interval: 30% to 95%).")
    .waitFor();
});

scenario("a split shows what would change, and is undone", async (tools) => {
  const bench = await openCategories(tools, CODED);
  const { dialog } = bench;
  await bench.sheet("Your own list");
  await dialog.getByRole("textbox").fill("Astronomy\nMedicine\nMusic\nEnergy\nAgriculture");
  await dialog.getByText("5 categories").waitFor();
  await bench.button("Sort the documents into these").click();
  await dialog.getByText("5 categories are kept").waitFor();
  const outline = () => dialog.locator(".category:not(.is-subtheme)").allInnerTexts();
  await idle(tools.page);
  const before = await outline();
  await bench.category("Music").click();
  await bench.button("Preview").click();
  await dialog
    .getByRole("group", { name: "What would change" })
    .getByText(/documents would move/)
    .waitFor();
  await tools.assertAccessible();
  assert.deepEqual(await outline(), before);
  await bench.button("Make these changes").click();
  await eventually(async () => (await outline()).length > before.length, true);
  await bench.holds("Music", 60);
  await bench.button("Undo", dialog).click();
  await eventually(outline, before);

  await bench.sheet("Regroup");
  await bench.button("Show what would change").click();
  await bench.button("Leave it as it is").click();
  await bench.close();
  assert.equal((await bench.edits()).length, 1);
});

scenario("a split of a theme that is not kept yet is made as it was shown", async (tools) => {
  const bench = await openCategories(tools, PAPERS);
  const { dialog } = bench;
  await bench.sheet("Arrange");
  await bench.button("Suggest other names").click();
  await dialog.getByRole("group", { name: "Other names" }).getByRole("button").first().waitFor();
  await dialog.getByLabel("Split into about").fill("2");
  await bench.button("Preview").click();
  await bench.button("Make these changes").click();
  await dialog.getByText("Nothing moves unless you move it").waitFor();
  const levels = () =>
    dialog.getByRole("treeitem").evaluateAll((rows) => rows.slice(0, 4).map((it) => it.ariaLevel));
  await eventually(levels, ["1", "2", "2", "1"]);

  await dialog.getByRole("treeitem").first().press("ArrowLeft");
  await eventually(() => dialog.getByRole("treeitem").nth(1).getAttribute("aria-level"), "1");
  await tools.assertAccessible();
  await dialog.getByRole("treeitem").first().press("ArrowRight");
  await eventually(() => dialog.getByRole("treeitem").nth(1).getAttribute("aria-level"), "2");
});

scenario("one-line answers take one line in a list", async (tools) => {
  const bench = await openCategories(tools, {
    "answers.csv": toCsv(RECORDS.map(({ title }) => ({ answer: title }))),
  });
  await bench.tab("Documents");
  assert.ok((await tools.page.locator(".listed").first().boundingBox()).height < 40);
});
