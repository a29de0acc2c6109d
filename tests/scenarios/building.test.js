// From files to a hierarchy: the ways in, and bad input.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  collection,
  engines,
  eventually,
  openWith,
  scenario,
  scratch,
  toCsv,
  toJsonl,
  topicary,
  view,
} from "../harness/index.js";

const RECORDS = collection({ size: 150 });
const FILE = { "abstracts.jsonl": toJsonl(RECORDS) };

for (const sample of ["Open the sample", "Try short survey answers"]) {
  scenario(`“${sample}” takes one click, and fills every view`, async ({ page, open }) => {
    const { button, ready, menu, tab } = view(page);
    await open();
    await button(sample).click();
    await ready();
    await page.locator(".quote").first().waitFor();
    assert.ok((await menu(0)).length >= 5);
    await tab("Over time");
    await page.locator(".period").first().waitFor();
    await tab("By group");
    await page.locator(".cell").first().waitFor();
  });
}

scenario("each method's top menu is the command's", async ({ page, open, drop }) => {
  const { button, menu, ready } = view(page);
  const input = join(scratch(FILE), "abstracts.jsonl");
  await open();
  await drop([input]);
  await ready();
  for (const method of ["Overview", "Terms", "Themes"]) {
    await button(method).click();
    await ready();
    const { nodes } = JSON.parse(
      topicary(["build", input, "--method", method.toLowerCase(), "--format", "json"]),
    );
    await eventually(
      view(page).total,
      new RegExp(`^${nodes.filter((node) => !node.remainder).length} concepts`),
    );
    const lines = (list) => list.map((node) => `${node.label} ${node.documents.length}`);
    const shown = await menu(0);
    assert.deepEqual(
      lines(nodes.filter((node) => node.parents.length === 0)).filter(
        (line) => !shown.includes(line),
      ),
      [],
    );
    assert.deepEqual(
      shown.filter((line) => !lines(nodes).includes(line)),
      [],
    );
  }
});

scenario(
  "a dropped folder, a chosen file and pasted lines add up",
  async ({ page, open, drop }) => {
    const { button } = view(page);
    await open();
    await button("Paste text").click();
    await page.getByRole("textbox", { name: "Text" }).fill(
      RECORDS.slice(0, 7)
        .map(({ title }) => title)
        .join("\n"),
    );
    await eventually(() => page.getByLabel("A document on each line").isChecked(), true);
    await button("Add text").click();
    await eventually(view(page).total, /\D7 documents/);

    await drop({
      "notes/a.txt": RECORDS[0].text,
      "notes/deep/b.md": RECORDS[1].text,
      "notes/.DS_Store": "\0",
    });
    await eventually(view(page).total, /\D9 documents/);

    await page.getByRole("button", { name: "Sources" }).click();
    const chooser = page.waitForEvent("filechooser");
    await button("Choose files").click();
    await (
      await chooser
    ).setFiles(join(scratch({ "rows.csv": toCsv(RECORDS.slice(10, 30)) }), "rows.csv"));
    await eventually(view(page).total, /\D29 documents/);
  },
);

scenario("an engine that goes on to added files gives what a new one does", async (tools) => {
  const { page, drop } = tools;
  const bench = await openWith(tools, FILE);
  const [engine] = engines(page);
  await drop({ "more.csv": toCsv(collection({ size: 60, seed: 2 })) });
  await eventually(bench.total, /\D210 documents/);
  await bench.saved();
  assert.deepEqual(engines(page), [engine]);

  const exported = async () =>
    readFileSync(await bench.exported(tools.download, "Concepts with documents as JSON"), "utf8");
  const continued = await exported();
  await page.reload();
  assert.equal(await exported(), continued);
});

scenario(
  "bad files are named with the reason, and the others still load",
  async ({ page, open, drop }) => {
    await open();
    await drop({
      "empty.txt": "",
      "picture.txt": Buffer.from([0, 1, 2, 0, 255, 0, 0, 7, 0]),
      "broken.jsonl": '{"text": ',
    });
    await page.getByRole("heading", { name: "Nothing could be read" }).waitFor();
    await drop(FILE);
    await eventually(view(page).total, /150 documents/);
    const problems = await page.locator(".notice li").allTextContents();
    assert.deepEqual(problems.map((line) => /^(\S+) was skipped\. \S.{8}/.exec(line)?.[1]).sort(), [
      "broken.jsonl",
      "empty.txt",
      "picture.txt",
    ]);
  },
);

scenario(
  "one long text is counted by passage, and the page says so",
  async ({ page, open, drop }) => {
    await open();
    await drop({ "book.txt": RECORDS.map(({ text }) => text).join("\n\n") });
    await eventually(() => page.locator(".notice").textContent(), /passage/);
    assert.ok((await view(page).menu(0)).length > 1);
  },
);

scenario(
  "too little to relate is explained, and the text stays reachable",
  async ({ page, open, drop }) => {
    await open();
    await drop({ "note.txt": "Buy milk." });
    await eventually(() => page.locator(".notice").textContent(), /too little/);
    await view(page).tab("Documents");
    await page.locator(".listed").click();
    await eventually(() => page.locator(".reader-text").textContent(), "Buy milk.");
  },
);
