// An engine that is cancelled, interrupted, killed or given too much.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dropPaths } from "../../scripts/chromium.js";
import { holdNextBuild, runningEngines } from "../harness/engine.js";
import { DIST, holdBuild } from "../harness/host.js";
import {
  collection,
  engines,
  eventually,
  openWith,
  scenario,
  scratch,
  toJsonl,
  view,
} from "../harness/index.js";

const FILE = { "abstracts.jsonl": toJsonl(collection({ size: 150 })) };

const ENGINE = "topicary-worker_bg.wasm";

/** The engine, with its memory section changed to allow 1,024 pages of 64 KB. */
function engineWithLittleMemory() {
  const wasm = readFileSync(join(DIST, ENGINE));
  // Each section has its id and then its length, seven bits to a byte. The memory's id is 5.
  let section = 8;
  while (wasm[section] !== 5) {
    let [length, shift] = [0, 0];
    do length |= (wasm[++section] & 127) << (7 * shift++);
    while (wasm[section] > 127);
    section += length + 1;
  }
  assert.deepEqual([...wasm.subarray(section, section + 4)], [5, 3, 1, 0]);
  const limited = Buffer.from([5, 5, 1, 1, wasm[section + 4], 0x80, 8]);
  return Buffer.concat([wasm.subarray(0, section), limited, wasm.subarray(section + 5)]);
}

scenario("Cancel ends the engine and keeps the documents", async (tools) => {
  const { page, site, open, drop, assertAccessible } = tools;
  const release = holdBuild(site);
  await open();
  await drop(FILE);
  await page.getByRole("heading", { name: "Working through 150 documents" }).waitFor();
  await page.locator(".busy").evaluate((screen) => screen.getAnimations()[0]?.finish());
  await assertAccessible({ inMidBuild: true });
  await view(page).button("Cancel").click();
  await page.getByRole("heading", { name: "Cancelled" }).waitFor();
  await eventually(() => runningEngines(page), 0);
  release();
  await view(page).button("Build again").click();
  await eventually(view(page).total, /150 documents/);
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
  await eventually(view(page).total, /150 documents/);
});

scenario("files dropped in mid-build join it", async ({ page, site, open, drop }) => {
  const release = holdBuild(site);
  await open();
  await drop(FILE);
  await page.getByRole("heading", { name: "Working through 150 documents" }).waitFor();
  await drop({ "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) });
  await page.getByText("The build started again").waitFor();
  release();
  await eventually(view(page).total, /180 documents/);
  await eventually(() => runningEngines(page), 1);
});

scenario(
  "a crashed engine is reported and replaced, and the selection survives",
  async ({ page, open, drop }) => {
    const { button, select, selected } = view(page);
    await open("#method=terms");
    await drop(FILE);
    await select("vaccine");
    await page.locator(".listed mark", { hasText: "vaccine" }).first().waitFor();
    // What a trap looks like from outside the module.
    await engines(page)[0].evaluate(() => {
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

/** A hierarchy with one edit, which a fault must not lose. */
async function openAndRename(tools) {
  const bench = await openWith(tools, FILE);
  await bench.edit("vaccine", "Rename", { name: "jabs" });
  await bench.selected("jabs");
  return bench;
}

/** Checks that the fault shows no old result, and that all is back after `recover`. */
async function assertRecovers({ page }, bench, recover) {
  assert.equal(await page.getByRole("menuitem").count(), 0);
  await eventually(() => runningEngines(page), 0);
  await recover();
  await bench.ready();
  await bench.select("jabs");
  await bench.button("All documents").first().click();
  await eventually(bench.total, /\D150 documents/);
}

scenario(
  "an engine that is killed in mid-build is reported, and the edits survive",
  async (tools) => {
    const { page, drop } = tools;
    const bench = await openAndRename(tools);
    const release = await holdNextBuild(tools);
    await drop({ "more.jsonl": toJsonl(collection({ size: 30, seed: 2 })) });
    await page.getByRole("heading", { name: "Working through 180 documents" }).waitFor();
    await engines(page)
      .at(-1)
      .evaluate(() => void setTimeout(() => self.close()));
    await page.getByText("The engine stopped. The browser ended it").waitFor();
    assert.equal(await page.getByRole("menuitem").count(), 0);
    await release();
    await bench.button("Build again").click();
    await bench.selected("jabs");
  },
);

scenario(
  "an engine that runs out of memory points to the command, and the edits survive",
  async (tools) => {
    tools.site.replies.set(ENGINE, engineWithLittleMemory());
    const bench = await openAndRename(tools);
    await tools.drop({ "long.txt": "More words than sixty-four megabytes hold. ".repeat(8e5) });
    await tools.page.getByText(/It ran out of memory.*topicary build/).waitFor();
    await assertRecovers(tools, bench, () => bench.button("Undo the change").click());
  },
);

scenario(
  "a collection past the limit is refused whole, and points to the command",
  async (tools) => {
    const bench = await openAndRename(tools);
    const rows = `text\n${"word\n".repeat(100_000)}`;
    await tools.drop(
      Object.fromEntries([..."abcdefghij"].map((name) => [`more/${name}.csv`, rows])),
    );
    await tools.page.getByText(/over 1,000,000 documents.*topicary build/).waitFor();
    await assertRecovers(tools, bench, async () => {
      await bench.button("Take files out").click();
      await tools.page.getByRole("searchbox", { name: "Find a file" }).fill("more/");
      await bench.button("Remove all listed").click();
      await bench.close();
    });
  },
);

scenario("a folder that is still being listed joins no other project", async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, FILE);
  await bench.saved();
  await page.evaluate(() => {
    const listed = new Promise((resolve) => (window.finishListing = resolve));
    const createReader = () => ({ readEntries: (give) => listed.then(() => give([])) });
    DataTransferItem.prototype.webkitGetAsEntry = () => ({ isDirectory: true, createReader });
  });
  await dropPaths(page.locator("topicary-view"), [scratch({ "a.txt": "A note." })]);
  await bench.closeProject();
  await page.evaluate(() => window.finishListing());
  await page.getByText("The dropped files were not added").waitFor();
});
