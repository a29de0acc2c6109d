// The summary, the report, pictures as files, and names.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { collection, eventually, openWith, python, scenario, toJsonl } from "../harness/index.js";

const HOSTILE = "</p><script>alert(1)</script>&amp;";
const TOWNS = { medicine: "Lagos", astronomy: "Santiago", music: "Vienna" };
const RECORDS = collection({ size: 300 }).map((record, at) => ({
  ...record,
  id: `${record.id} ${HOSTILE}`,
  text:
    at % 2 && TOWNS[record.topic]
      ? record.text.replace(/\.$/, ` in ${TOWNS[record.topic]}.`)
      : record.text,
}));
const FILES = { "papers.jsonl": toJsonl(RECORDS) };
const count = (test) => RECORDS.filter(test).length;
const quotesOf = (page, label) =>
  page
    .locator(".summary li", { has: page.getByRole("heading", { name: label }) })
    .locator(".quote");

scenario("the opening view sums the collection up, and follows a filter", async (tools) => {
  const { page } = tools;
  const { button, selected, tab } = await openWith(tools, FILES);
  const bars = page.locator(".menus .bars");
  await bars.getByRole("button", { name: "music: 60 of 300 documents, 20%" }).waitFor();
  await eventually(() => quotesOf(page, "music").count(), 3);
  await tools.assertAccessible();

  await button("Filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("group");
  await page.getByRole("checkbox", { name: "North" }).check();
  await page.keyboard.press("Escape");
  const north = count(({ group }) => group === "North");
  await bars.getByText(`Shares of the ${north} documents that the filter lets through.`).waitFor();
  const own = count(({ group, topic }) => group === "North" && topic === "music");
  await bars.getByRole("button", { name: `music: ${own} of ${north} documents` }).click();
  await selected("music");
  await tab("Summary");
  await page.locator(".summary").getByText(`Shares of the ${own} documents on music`).waitFor();
  await page.locator(".quote-source").first().click();
  await page.locator(".reader").waitFor();
});

scenario("a swapped and pinned quote is saved, and is in both reports", async (tools) => {
  const { page, context, download } = tools;
  const bench = await openWith(tools, FILES);
  const quotes = quotesOf(page, "music");
  const texts = () => quotes.locator("blockquote").allTextContents();
  await eventually(() => quotes.count(), 3);
  const [unwanted, second, third] = await texts();
  await bench.button("Swap", quotes.first()).click();
  await eventually(async () => (await texts()).slice(0, 2), [second, third]);
  const wanted = (await texts())[2];
  await bench.button("Pin", quotes.last()).click();
  await eventually(texts, [wanted, second, third]);
  await bench.saved();
  await page.reload();
  await eventually(texts, [wanted, second, third]);

  const report = await context.newPage();
  const requests = [];
  report.on("request", (request) => requests.push(request.url()));
  await report.goto(
    pathToFileURL(await download(() => bench.button("Save a report").click())).href,
  );
  const shown = await report.locator("blockquote p").allTextContents();
  assert.ok(shown.includes(wanted) && !shown.includes(unwanted));
  assert.ok((await report.locator("cite").first().textContent()).endsWith(HOSTILE));
  assert.deepEqual([await report.locator("script").count(), requests.length], [0, 1]);

  const word = JSON.parse(
    python(
      `import docx, json, sys
file = docx.Document(sys.argv[1])
styled = lambda name: [it.text for it in file.paragraphs if it.style.name == name]
rows = [[row.cells[0].text, row.cells[-2].text, row.cells[-1].text] for row in file.tables[0].rows]
print(json.dumps([styled("Quote"), styled("Source"), styled("Heading 1"), rows]))`,
      await bench.exported(download, "Report as DOCX"),
    ),
  );
  const all = (selector) => report.locator(selector).allTextContents();
  assert.deepEqual(word.slice(0, 3), [shown, await all("cite"), await all("h2")]);
  assert.ok(word[3].some((row) => row.join() === "music,60,20%"));
});

scenario("every picture saves as SVG, PNG and CSV, with what the screen shows", async (tools) => {
  const { page, download } = tools;
  const { button, tab } = await openWith(tools, FILES);
  const pictures = ["Graph", "Whole graph", "Treemap", "Over time", "By group"];
  for (const name of ["bars", ...pictures]) {
    if (name !== "bars") await tab(name);
    const pane =
      name === "bars" ? page.locator(".menus") : page.getByRole("tabpanel", { name, exact: true });
    const expected = name === "Over time" ? "2020" : "medicine";
    await pane.locator("svg text", { hasText: expected }).first().waitFor();
    await button("Save picture", pane).click();
    const saved = async (label) => readFileSync(await download(() => button(label, pane).click()));
    const svg = await page.evaluate(
      (source) => {
        const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
        return [
          root.getAttribute("viewBox"),
          [...root.querySelectorAll("text")].map((it) => it.textContent),
        ];
      },
      String(await saved("SVG")),
    );
    assert.equal(svg[0], "0 0 960 540", name);
    assert.ok(svg[1].includes(expected), name);
    assert.ok(String(await saved("Numbers as CSV")).includes(`${expected},`), name);
    await pane.getByLabel("Page width").check();
    assert.equal((await saved("PNG")).readUInt32BE(16), 3 * 672, name);
    await page.keyboard.press("Escape");
  }
});

scenario("a name leads to its mentions, and its type can be corrected", async (tools) => {
  const { page, download } = tools;
  const bench = await openWith(tools, FILES);
  const lagos = count(({ text }) => text.includes("Lagos"));
  const listed = (type) =>
    page.getByRole("list", { name: type }).getByRole("button", { name: `Lagos ${lagos}` });
  await bench.tab("Names");
  await listed("Places").waitFor();
  await tools.assertAccessible();
  await listed("Places").click();
  await page.getByText(`${lagos} mentions in ${lagos} documents.`).waitFor();
  await page.goBack();
  await page.locator(".mentions").waitFor({ state: "detached" });
  await page.goForward();
  await page.locator(".mentions .context").first().click();
  await page.locator(".reader .is-focus", { hasText: "Lagos" }).waitFor();

  await page.getByRole("combobox", { name: "Type" }).selectOption({ label: "Organisation" });
  await bench.button("Back to the names").click();
  await listed("Organisations").waitFor();
  await bench.saved();
  await page.reload();
  await listed("Organisations").waitFor();
  const table = readFileSync(
    await download(() => bench.button("Names by theme (CSV)").click()),
    "utf8",
  );
  const [header, ...rows] = table.split("\r\n").map((line) => line.split(","));
  const row = rows.find(([name]) => name === "Lagos");
  assert.deepEqual(
    [row[1], row[header.indexOf("medicine")], row[header.indexOf("music")]],
    ["organisation", `${lagos}`, "0"],
  );
});

scenario("a page of untitled rows says that it lists only their ids", async (tools) => {
  const { page, download } = tools;
  const rows = RECORDS.map(({ id, text }) => ({ id, text }));
  const bench = await openWith(tools, { "rows.jsonl": toJsonl(rows) });
  await bench.button("Export").click();
  await bench.dialog.getByText("listed by their ids alone").waitFor();
  const path = await download(() => bench.button("Concepts with documents as HTML").click());
  await page.goto(pathToFileURL(path).href);
  await page.getByText("saved without that record's words").waitFor();
});
