import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { dropPaths } from "../../scripts/chromium.js";
import { host } from "../harness/host.js";
import {
  collection,
  openWith,
  scenario,
  scratch,
  toJsonl,
  topicary,
  workbench,
} from "../harness/index.js";
import { inDatabase, secondTab } from "../harness/storage.js";
import { ROOT } from "../harness/programs.js";
import { WAIT_MS } from "../harness/view.js";

const FILES = { "papers.jsonl": toJsonl(collection({ size: 300 })) };
const MORE = { "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) };
const RENAMED = "Rename “polio” to “Salk”";

async function start(tools) {
  const bench = await openWith(tools, FILES);
  return { ...bench, rename: () => bench.edit("polio", "Rename", { name: "Salk" }) };
}

/** From now on a save writes everything and never commits, as when the page dies just before. */
function stallSaves(page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const spin = () => (this.count().onsuccess = spin);
      spin();
      return put.apply(this, args);
    };
  });
}

scenario("a project saves itself, comes back and is deleted completely", async (tools) => {
  const { page } = tools;
  const bench = await start(tools);
  await bench.rename();
  await page.getByRole("heading", { name: "Salk" }).waitFor();
  await bench.saved();
  await page.reload();
  await page.getByRole("heading", { name: "Salk" }).waitFor();

  await page.getByRole("button", { name: /^Project / }).click();
  await bench.dialog.getByLabel("Name").fill("Vaccine review");
  await tools.assertAccessible();
  await bench.button("Close project").click();
  await bench.projects.filter({ hasText: /Vaccine review\s+1 file, 1 edit/ }).waitFor();
  await tools.assertAccessible();
  await bench.projects.click();
  await bench.select("Salk");
  await bench.closeProject();

  await bench.deleteProject();
  assert.deepEqual(await inDatabase(page, (...stores) => stores.map((it) => it.count())), [0, 0]);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
});

scenario("a project file opens on the page and in the command", async (tools) => {
  const { page, download, drop } = tools;
  const bench = await start(tools);
  await bench.rename();
  const json = "Concepts with documents as JSON";
  const expected = readFileSync(await bench.exported(download, json), "utf8");
  const file = await bench.exported(download, "Save to file");
  assert.equal(topicary(["build", file, "--format", "json", "--include", "titles"]), expected);
  await bench.closeProject();
  await drop([file]);
  await bench.ready();
  assert.equal(readFileSync(await bench.exported(download, json), "utf8"), expected);

  await drop({ "cut.topicary": readFileSync(file).subarray(0, -1) });
  await page.getByText("This project file is damaged").waitFor();
  await drop({ "newer.topicary": '{"format":"topicary-project","version":3}\n' });
  await page.getByText("comes from a newer Topicary").waitFor();
  assert.deepEqual(await bench.edits(), [RENAMED]);

  await drop([join(ROOT, "crates/formats/tests/write/version-1.topicary")]);
  await bench.named("Vaccines");
  await bench.select("People");
  assert.equal((await bench.edits()).length, 7);
});

// In a profile on disk, because the private ones of other scenarios store only a file's address.
test("a project outlives its original file and the browser", async (t) => {
  const [site, profile] = [await host(t), scratch()];
  async function visit(work) {
    const options = { executablePath: process.env.CHROMIUM, serviceWorkers: "block" };
    const browser = await chromium.launchPersistentContext(profile, options);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(WAIT_MS);
      await page.goto(`${site.url}#method=terms`);
      await work(page, workbench(page));
    } finally {
      await browser.close();
    }
  }
  const whole = (page) => page.getByText("330 documents", { exact: true }).waitFor();
  await visit(async (page, bench) => {
    const original = join(scratch(FILES), "papers.jsonl");
    await bench.button("Choose files").waitFor();
    await dropPaths(page.locator("topicary-view"), [original]);
    await bench.saved();
    rmSync(original);
    await dropPaths(page.locator("topicary-view"), [join(scratch(MORE), "more.jsonl")]);
    await whole(page);
    await bench.saved();
  });
  await visit(async (page, bench) => {
    await bench.projects.click();
    await whole(page);
  });
});

scenario("a stored project of a newer version is refused and left untouched", async (tools) => {
  const { page } = tools;
  const bench = await start(tools);
  await bench.saved();
  await bench.closeProject();
  await inDatabase(page, (projects) => {
    projects.getAll().onsuccess = ({ target: { result } }) =>
      projects.put({ ...result[0], header: '{"format":"topicary-project","version":3}\n' });
    return [];
  });
  const stored = () => inDatabase(page, (projects) => [projects.getAll()]);
  const before = await stored();
  await bench.projects.click();
  await page.getByText("comes from a newer Topicary").waitFor();
  assert.deepEqual(await stored(), before);
});

scenario("a reload in mid-save loses no edit, and names the file to add again", async (tools) => {
  const { page } = tools;
  page.on("dialog", (leaving) => leaving.accept());
  const bench = await start(tools);
  await bench.saved();
  await stallSaves(page);
  await bench.rename();
  await tools.drop(MORE);
  await page.getByText("330 documents").first().waitFor({ state: "attached" });
  await page.getByRole("button", { name: /Saving…$/ }).waitFor();
  await page.reload();
  await page.getByText("did not finish. Add more.jsonl again").waitFor();
  await bench.select("Salk");
});

scenario("a tab that is killed in mid-save loses no edit", async (tools) => {
  const bench = await start(tools);
  await bench.saved();
  await stallSaves(tools.page);
  await bench.rename();
  await tools.page.getByRole("button", { name: /Saving…$/ }).waitFor();
  await tools.page.close();
  const next = await secondTab(tools);
  await next.page.getByText("did not finish. Your changes are restored.").waitFor();
  await next.projects.click();
  await next.select("Salk");
});

scenario("full storage is reported, and saving resumes when there is room", async (tools) => {
  const { page, context, site, download } = tools;
  const devtools = await context.newCDPSession(page);
  const origin = new URL(site.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 20_000 });
  const bench = await start(tools);
  await page.getByText("The browser's storage is full").waitFor();
  await tools.assertAccessible();
  await bench.rename();
  const file = await download(() => bench.button("Save to file").click());
  assert.match(topicary(["build", file]), /Salk/);

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await bench.edit("insulin", "Hide");
  await bench.saved();
  await page.reload();
  await bench.select("Salk");
});

scenario("with storage blocked the page works, says so and asks before leaving", async (tools) => {
  const { page } = tools;
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get });
    }
  });
  const bench = await start(tools);
  await page.getByText("This browser blocks storage").waitFor();
  await bench.rename();
  await bench.closeProject();
  await page.getByRole("dialog", { name: "Leave your work?" }).waitFor();
  await bench.close();
  assert.deepEqual(await bench.edits(), [RENAMED]);
  await bench.closeProject();
  await bench.button("Leave").click();
  await bench.button("Choose files").waitFor();
});

scenario("two tabs that change one project keep both versions", async (tools) => {
  const first = await start(tools);
  await first.saved();
  const second = await secondTab(tools);
  await second.projects.click();
  await second.edit("insulin", "Hide");
  await second.closeProject();
  await second.projects.filter({ hasText: "1 edit" }).waitFor();

  await first.rename();
  await tools.page.getByText("Another tab changed this project").waitFor();
  await second.projects.filter({ hasText: "papers (copy)" }).click();
  await second.ready();
  assert.deepEqual(await second.edits(), [RENAMED]);
  await second.closeProject();
  await second.projects.filter({ hasNotText: "(copy)" }).click();
  await second.ready();
  assert.deepEqual(await second.edits(), ["Hide “insulin”"]);
});

scenario("a project that another tab deleted is saved again at its next change", async (tools) => {
  const first = await start(tools);
  await first.saved();
  await tools.page.reload();
  await first.ready();
  const second = await secondTab(tools);
  await second.deleteProject();
  await first.rename();
  await tools.page.getByText("Another tab deleted this project").waitFor();
  await second.projects.click();
  await second.select("Salk");
});
