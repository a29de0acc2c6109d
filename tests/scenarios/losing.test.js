// Ordinary actions that must lose none of the user's files or work.
import assert from "node:assert/strict";
import { join } from "node:path";
import { toPdf } from "../harness/documents.js";
import { SCRIPT, strangersSite } from "../harness/embedding.js";
import { holdNextBuild } from "../harness/engine.js";
import { holdBuild } from "../harness/host.js";
import {
  collection,
  eventually,
  openWith,
  scenario,
  scratch,
  toCsv,
  toJsonl,
  workbench,
} from "../harness/index.js";
import { secondTab } from "../harness/storage.js";

const PAPERS = { "papers.jsonl": toJsonl(collection({ size: 150 })) };
const MORE = { "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) };
const JANUARY = toCsv(collection({ size: 40, seed: 3 }));
// As long as January's, so that only the bytes tell them apart.
const FEBRUARY = JANUARY.replaceAll("doc-3-", "doc-4-").replaceAll("The ", "One ");

async function documents(bench, count) {
  await eventually(bench.total, new RegExp(`\\D${count} documents`));
  await bench.ready();
}

async function chooseTitle(bench, column) {
  await bench.button("Sources").click();
  await bench.ready();
  await bench.dialog.getByLabel(`Use ${column} as`).selectOption("Title");
  await bench.ready();
}

scenario(
  "two files of one name are both kept, and the same bytes change nothing",
  async (tools) => {
    const { page, drop } = tools;
    const bench = await openWith(tools, { "export.csv": JANUARY });
    await chooseTitle(bench, "topic");
    await bench.button("Read again").click();
    await bench.close();
    await drop({ "export.csv": FEBRUARY });
    await documents(bench, 80);
    await bench.saved();
    await page.reload();
    await documents(bench, 80);

    for (const content of [JANUARY, FEBRUARY]) {
      await drop({ "export.csv": content });
      await page.getByText("“export.csv” is in this project already.").waitFor();
      await bench.button("Dismiss", page.locator(".toast")).click();
    }
    assert.deepEqual(await bench.sources(), ["export (2).csv", "export.csv"]);
    await bench.button("Sources").click();
    await bench.dialog.getByRole("button", { name: /^export\.csv/ }).click();
    const role = bench.dialog.getByLabel("Use topic as").locator(":checked");
    assert.equal(await role.textContent(), "Title");
  },
);

scenario("of two namesakes that came together, one is removed alone", async (tools) => {
  const folder = scratch({ "jan/export.csv": JANUARY, "feb/export.csv": FEBRUARY });
  const bench = await openWith(
    tools,
    ["jan", "feb"].map((month) => join(folder, month, "export.csv")),
  );
  await documents(bench, 80);
  await bench.button("Sources").click();
  await bench.button("Remove export.csv").click();
  await documents(bench, 40);
});

scenario(
  "a double click removes one source, and Undo brings back even pasted text",
  async (tools) => {
    const { page } = tools;
    const bench = await openWith(tools, { ...PAPERS, ...MORE });
    await bench.button("Sources").click();
    await bench.button("Paste text").click();
    await page.getByRole("textbox", { name: "Text" }).fill("The only copy.");
    await bench.button("Add text").click();
    await documents(bench, 181);
    await bench.saved();
    await page.reload();

    await documents(bench, 181);
    await bench.button("Sources").click();
    await bench.button("Remove Pasted text 1").dblclick({ delay: 60 });
    await bench.dialog.getByText("180 documents from 2 files.").waitFor();
    await bench.saved();
    await tools.assertAccessible();
    await bench.button("Undo", bench.dialog).click();
    await bench.dialog.getByText("181 documents from 3 files.").waitFor();
    await bench.saved();
    await page.reload();
    await documents(bench, 181);
  },
);

scenario("a first build that is cancelled has been saved", async ({ page, site, open, drop }) => {
  const [bench, release] = [workbench(page), holdBuild(site)];
  await open();
  await drop(PAPERS);
  await bench.button("Cancel").click();
  await bench.saved();
  release();
  await page.reload();
  await documents(bench, 150);
});

const LEAVING = {
  "a reload": ({ page }) => page.reload(),
  async "closing the project"({ page }) {
    await workbench(page).closeProject();
    await workbench(page).projects.click();
  },
};

/** Leaves a saved project in the middle of the build that follows an addition. */
async function inMidBuild(tools) {
  const bench = await openWith(tools, PAPERS);
  const release = await holdNextBuild(tools);
  await tools.drop(MORE);
  await tools.page.getByRole("heading", { name: "Working through 180 documents" }).waitFor();
  await bench.saved();
  return { bench, release };
}

for (const [name, leave] of Object.entries(LEAVING)) {
  scenario(`${name} in mid-build is no failure, and the build starts again`, async (tools) => {
    const { bench, release } = await inMidBuild(tools);
    await leave(tools);
    await release();
    await documents(bench, 180);
  });
}

scenario("a second tab does not take a build under way for a failure", async (tools) => {
  const { release } = await inMidBuild(tools);
  const second = await secondTab(tools);
  await second.projects.click();
  await second.page.getByRole("heading", { name: "Working through" }).waitFor();
  await release();
  await documents(second, 180);
});

scenario("a build that took its tab with it is not tried again unasked", async (tools) => {
  const { page } = tools;
  // A tab that dies hears nothing of it.
  await page.addInitScript(() => addEventListener("pagehide", (e) => e.stopImmediatePropagation()));
  const { bench, release } = await inMidBuild(tools);
  await page.reload();
  await release();
  await page.getByText("failed or was stopped").waitFor();
  await bench.button("Undo the change").click();
  await documents(bench, 150);
});

scenario(
  "after a cancelled addition and a reload, the last hierarchy is one step away",
  async (tools) => {
    const { page, drop } = tools;
    const bench = await openWith(tools, PAPERS);
    await bench.edit("polio", "Rename", { name: "Salk" });
    const release = await holdNextBuild(tools);
    await drop(MORE);
    await bench.button("Cancel").click();
    await bench.saved();
    await release();
    await page.reload();
    await page.getByText("failed or was stopped").waitFor();
    await bench.button("Undo the change").click();
    await bench.select("Salk");
    assert.deepEqual(await bench.sources(), ["papers.jsonl"]);

    await bench.button("Undo").click();
    await bench.ready();
    await bench.button("All documents").first().click();
    await documents(bench, 180);
    await bench.saved();
    await page.reload();
    await documents(bench, 180);
  },
);

scenario("so it is after adding too much", async (tools) => {
  const { page, drop } = tools;
  const bench = await openWith(tools, PAPERS);
  const rows = `text\n${"word\n".repeat(100_000)}`;
  await drop(Object.fromEntries([..."abcdefghij"].map((name) => [`more/${name}.csv`, rows])));
  await page.getByText("over 1,000,000 documents").waitFor();
  await bench.saved();
  await page.reload();
  await bench.button("Undo the change").click();
  await documents(bench, 150);
});

scenario("a dialog asks before it drops what was entered", async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, { "export.csv": JANUARY });
  const question = page.getByText("not applied yet");
  await chooseTitle(bench, "topic");
  await bench.button("Close", bench.dialog).click();
  await question.waitFor();
  await tools.assertAccessible();
  await bench.button("Keep working").click();
  await bench.button("Paste text").click();
  await bench.button("Discard it").click();

  const text = page.getByRole("textbox", { name: "Text" });
  await text.fill("Typed with care.");
  for (const state of ["visible", "hidden", "visible", "hidden"]) {
    await page.keyboard.press("Escape");
    await question.waitFor({ state });
  }
  assert.equal(await text.inputValue(), "Typed with care.");
  await page.keyboard.press("Escape");
  await bench.button("Discard it").click();
  await bench.dialog.waitFor({ state: "detached" });
});

scenario("an editable element keeps its visitor's work, or has the browser ask", async (tools) => {
  const { page, drop, download } = tools;
  const [site, bench] = [await strangersSite(tools), workbench(page)];
  const wouldAsk = () =>
    page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await site.show(`${SCRIPT}<topicary-view method="terms"></topicary-view>`);
  const element = page.locator("topicary-view");
  await element.evaluate((view, records) => (view.documents = records), collection({ size: 150 }));
  await bench.search("vaccine");
  await bench.button("Clear the search").click();
  assert.equal(await wouldAsk(), false);

  await bench.edit("polio", "Rename", { name: "Salk" });
  await drop(MORE);
  await bench.ready();
  await bench.button("All documents").first().click();
  await documents(bench, 180);
  const builds = await page.evaluate(() => window.heard.built.length);
  await element.evaluate((view) => view.reload());
  await site.event("built", builds + 1);
  await documents(bench, 180);
  await bench.select("Salk");
  assert.equal(await wouldAsk(), true);
  await bench.exported(download, "Save to file");
  await eventually(wouldAsk, false);
});

scenario(
  "a reader that fails to download is named, and tried again",
  { expectedErrors: [/503/] },
  async (tools) => {
    const { page, site, open, drop } = tools;
    const bench = workbench(page);
    site.replies.set("topicary-pdf_bg.wasm", { status: 503 });
    await open();
    await drop({ "a.pdf": toPdf(["Kilns are hot."]) });
    await page.getByRole("heading", { name: "A reader could not be loaded" }).waitFor();
    await page.getByText("refused by its server (status 503)").waitFor();
    await drop(PAPERS);
    await documents(bench, 150);
    site.replies.clear();
    await bench.button("Try again").click();
    await documents(bench, 151);
    assert.equal(await page.getByText("status 503").count(), 0);
  },
);
