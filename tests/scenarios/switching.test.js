// Going from project to project, and looking at one without changing it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { collection, eventually, openWith, scenario, toJsonl } from "../harness/index.js";
import { secondTab, storedProjects } from "../harness/storage.js";

const PAPERS = { "papers.jsonl": toJsonl(collection({ size: 150 })) };
const NOTES = { "notes.jsonl": toJsonl(collection({ size: 60, seed: 2 })) };

scenario("Back leads to the earlier project, and leaves the later one untouched", async (tools) => {
  const { page, drop } = tools;
  const bench = await openWith(tools, NOTES, "");
  await bench.closeProject();
  await drop(PAPERS);
  await bench.ready();
  await bench.saved();
  const before = await storedProjects(page);
  await bench.button("Terms").click();
  await bench.search("insulin");
  await bench.closeProject();
  await bench.projects.filter({ hasText: "notes" }).click();
  await eventually(bench.total, /\D60 documents/);

  await page.goBack();
  await bench.selected("Results for “insulin”");
  await bench.named("papers");
  await page.goForward();
  await bench.named("notes");
  await bench.selected("All documents");
  assert.deepEqual(await storedProjects(page), before);
});

scenario("nothing of a deleted project comes back on the next files", async (tools) => {
  const { page, drop } = tools;
  const bench = await openWith(tools, PAPERS);
  await bench.edit("polio", "Rename", { name: "Salk" });
  await bench.search("insulin");
  await bench.button("Sources").click();
  await bench.button("Remove papers.jsonl").click();
  await bench.close();
  await page.getByRole("heading", { name: "This project has no documents" }).waitFor();
  await tools.assertAccessible();
  await bench.button("Close project").click();
  await bench.deleteProject();
  await page.goBack();
  await page.getByText("That project is not in this browser").waitFor();

  await drop(NOTES);
  await bench.selected("All documents");
  await bench.named("notes");
  assert.deepEqual(await bench.edits(), []);
  assert.equal(await page.getByText("That project is not in this browser").count(), 0);
});

scenario("looking in a second tab makes no copy, and revives nothing", async (tools) => {
  const first = await openWith(tools, PAPERS);
  await first.saved();
  const second = await secondTab(tools);
  await second.projects.click();
  await second.search("insulin");
  await second.button("Overview").click();
  await first.edit("polio", "Rename", { name: "Salk" });
  await first.saved();
  await first.closeProject();
  await eventually(
    () => first.projects.allInnerTexts().then(String),
    /^papers\s+1 file, 1 edit[^,]*,[^,]*$/,
  );

  await first.deleteProject();
  await second.search("violin");
  await second.closeProject();
  assert.deepEqual(await storedProjects(second.page), []);
});

scenario("a file dropped on the sample starts a project of its own", async (tools) => {
  const { page, open, drop } = tools;
  const bench = await openWith(tools, NOTES);
  await bench.closeProject();
  await page
    .getByRole("button", { name: /sample/i })
    .first()
    .click();
  await bench.saved();
  await page.reload();
  await bench.ready();
  await drop(PAPERS);
  await bench.named("papers");
  await eventually(bench.total, /\D150 documents/);
  await bench.saved();
  await open();
  await eventually(() => bench.projects.filter({ hasText: "1 file," }).count(), 3);
});

scenario("two project files open together, and so does one named in capitals", async (tools) => {
  const { page, drop, download } = tools;
  const bench = await openWith(tools, PAPERS);
  const papers = readFileSync(await bench.exported(download, "Save to file"));
  await bench.closeProject();
  await drop(NOTES);
  await bench.ready();
  const notes = readFileSync(await bench.exported(download, "Save to file"));

  await drop({ "A.TOPICARY": papers, "b.topicary": notes });
  await page.getByText("Opened “papers”. Also added to your projects: “notes”.").waitFor();
  await eventually(bench.total, /\D150 documents/);
  await bench.closeProject();
  await eventually(() => bench.projects.filter({ hasText: /notes\s+1 file/ }).count(), 2);
  await eventually(() => bench.projects.count(), 4);
});

scenario("files of which none can be read leave no project behind", async (tools) => {
  const { page, open, drop } = tools;
  await open();
  await drop({ "empty.txt": "" });
  await page.getByRole("heading", { name: "Nothing could be read" }).waitFor();
  await eventually(async () => (await storedProjects(page)).length, 1);
  await page.getByRole("button", { name: "Start over" }).click();
  await eventually(() => storedProjects(page), []);
});

for (const isGranted of [true, false]) {
  scenario(
    `lasting storage is asked for, and ${isGranted ? "granted" : "its refusal told"}`,
    async (tools) => {
      const { page } = tools;
      await page.addInitScript((isGranted) => {
        navigator.storage.persist = async () => ((window.wasAsked = true), isGranted);
      }, isGranted);
      const bench = await openWith(tools, NOTES);
      await page.waitForFunction(() => window.wasAsked);
      await page.getByRole("button", { name: /^Project / }).click();
      await bench.dialog.getByLabel("Name").waitFor();
      await eventually(
        () => page.getByText("not granted lasting storage").count(),
        isGranted ? 0 : 1,
      );
    },
  );
}
