// From files to a hierarchy: the ways in, bad input, and an engine that is cancelled or lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../harness/host.js";
import {
  collection,
  eventually,
  scenario,
  scratch,
  toCsv,
  toJsonl,
  topicary,
  view,
} from "../harness/index.js";

const RECORDS = collection({ size: 150 });
const FILE = { "abstracts.jsonl": toJsonl(RECORDS) };
const total = (page) => () => page.locator(".details-kind").textContent();

/** Keeps a build waiting for its word table until the returned function is called. */
function holdBuild(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.replies.set("tables/english.tsv", () =>
    released.then(() => readFileSync(join(DIST, "tables/english.tsv"))),
  );
  return release;
}

scenario("the sample opens in one click", async ({ page, open }) => {
  await open();
  await view(page).button("Open the sample").click();
  await view(page).ready();
  await page.locator(".listed").first().waitFor();
  assert.ok((await view(page).menu(0)).length >= 5);
});

scenario("each method's top menu is the command's", async ({ page, open, drop }) => {
  const { button, menu, ready } = view(page);
  const input = join(scratch(FILE), "abstracts.jsonl");
  await open();
  await drop([input]);
  for (const method of ["Overview", "Terms", "Themes"]) {
    await button(method).click();
    await ready();
    const { nodes } = JSON.parse(
      topicary(["build", input, "--method", method.toLowerCase(), "--format", "json"]),
    );
    await eventually(
      total(page),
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
    await page.getByLabel("A document on each line").check();
    await button("Add text").click();
    await eventually(total(page), /\D7 documents/);

    await drop({
      "notes/a.txt": RECORDS[0].text,
      "notes/deep/b.md": RECORDS[1].text,
      "notes/.DS_Store": "\0",
    });
    await eventually(total(page), /\D9 documents/);

    await page.getByRole("button", { name: "Sources" }).click();
    const chooser = page.waitForEvent("filechooser");
    await button("Choose files").click();
    await (
      await chooser
    ).setFiles(join(scratch({ "rows.csv": toCsv(RECORDS.slice(10, 30)) }), "rows.csv"));
    await eventually(total(page), /\D29 documents/);
  },
);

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
    await eventually(total(page), /150 documents/);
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
    await page.locator(".listed").click();
    await eventually(() => page.locator(".reader-text").textContent(), "Buy milk.");
  },
);

scenario("Cancel ends the engine and keeps the documents", async (tools) => {
  const { page, site, open, drop, assertAccessible } = tools;
  const release = holdBuild(site);
  await open();
  await drop(FILE);
  await page.getByRole("heading", { name: "Working through 150 documents" }).waitFor();
  await page.locator(".busy").evaluate((screen) => screen.getAnimations()[0]?.finish());
  await assertAccessible();
  await view(page).button("Cancel").click();
  await page.getByRole("heading", { name: "Cancelled" }).waitFor();
  await eventually(() => page.workers().length, 0);
  release();
  await view(page).button("Build again").click();
  await eventually(total(page), /150 documents/);
});

scenario("a build can be cancelled at every stage", async ({ page, open, drop }) => {
  const { button } = view(page);
  // Each engine in turn falls silent at a later stage, as if that stage took for ever.
  await page.addInitScript(() => {
    const stages = ["words", "terms", "grouping", "naming", "linking"];
    window.Worker = class extends Worker {
      constructor(...how) {
        super(...how);
        const last = stages.shift();
        let isSilent = false;
        this.addEventListener("message", (event) => {
          if (isSilent) event.stopImmediatePropagation();
          else if (last) isSilent = event.data.Progress?.[0] === last;
        });
      }
    };
  });
  await open();
  await drop(FILE);
  for (const stage of ["Splitting", "Finding", "Grouping", "Naming", "Linking"]) {
    await page.locator(".stages [aria-current]", { hasText: stage }).waitFor();
    await button("Cancel").click();
    await button("Build again").click();
  }
  await eventually(total(page), /150 documents/);
});

scenario("files dropped in mid-build join it", async ({ page, site, open, drop }) => {
  const release = holdBuild(site);
  await open();
  await drop(FILE);
  await page.getByRole("heading", { name: "Working through 150 documents" }).waitFor();
  await drop({ "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) });
  await page.getByText("The build started again").waitFor();
  release();
  await eventually(total(page), /180 documents/);
  await eventually(() => page.workers().length, 1);
});

scenario(
  "a crashed engine is reported and replaced, and the selection survives",
  async ({ page, open, drop }) => {
    const { button, select, selected } = view(page);
    await open("#method=terms");
    await drop(FILE);
    await select("vaccine");
    await page.locator(".listed mark", { hasText: "vaccine" }).first().waitFor();
    // What running out of memory looks like from outside the module.
    await page.workers()[0].evaluate(() => {
      const post = self.postMessage;
      self.postMessage = () => {
        self.postMessage = post;
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await page.evaluate(() => (location.hash += "&document=doc-1-1"));
    await page.getByText("The engine stopped. It ran out of memory").waitFor();
    assert.equal(await page.getByRole("menuitem").count(), 0);
    await button("Build again").click();
    await selected("vaccine");
  },
);
