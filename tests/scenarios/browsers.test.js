// The main jobs in Firefox and WebKit, and the ways in which browsers and devices differ.
// meaning.test.js shows that Chromium builds what the command does, so all three agree.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { commandsJson, RECORDS, SCRIPT, strangersSite } from "../harness/embedding.js";
import { DIST, host } from "../harness/host.js";
import { openWith, scenario, toJsonl } from "../harness/index.js";
import { ENGLISH, needs, weightsAsked } from "../harness/models.js";
import { firefox, webkit } from "../harness/webdriver.js";

const FILES = { "records.jsonl": toJsonl(RECORDS) };
const ITEM = ".workspace:not([inert]) [role=menuitem]";
const ENTER = "\uE007";

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`in ${name}`, { timeout: 600_000, ...needs(ENGLISH) }, async (t) => {
    const browser = await start(t);
    const site = await host(t, { headers: { "access-control-allow-origin": "*" } });
    const expected = JSON.parse(commandsJson());
    const click = async (...what) => (await browser.find(...what)).click();
    async function exported(label) {
      await click(".header button", "export");
      const file = await browser.download(() => click(`[aria-label="${label}"]`));
      await click("dialog [aria-label=Close]");
      return file;
    }
    const nodes = async () => JSON.parse(await exported("Concepts with documents as JSON")).nodes;

    await t.test("dropped files give the command's hierarchy, with the model", async () => {
      await browser.goto(site.url);
      await browser.drop(FILES);
      await browser.find(ITEM);
      assert.deepEqual(await nodes(), expected.nodes);
      assert.deepEqual(weightsAsked(site), ["headings", "latin", "network"]);
    });

    await t.test(
      "a concept leads to its graph and documents, and dragging selects none",
      async () => {
        await click("button[aria-pressed]", "terms");
        await click(ITEM, "medicine");
        const label = await browser.find(".pictures svg text", "medicine");
        const selecting = (node) => getComputedStyle(node.closest(".canvas")).webkitUserSelect;
        assert.equal(await browser.evaluate(selecting, label.node), "none");
        await click(".documents mark", "medicine");
        await browser.find(".reader mark", "medicine");
      },
    );

    await t.test("an edit is saved, outlives a reload and is exported", async () => {
      await click(ITEM, "medicine");
      await click(".details-actions button", "edit");
      await (await browser.find(".edit-fields input:focus")).type(`Healing${ENTER}`);
      await browser.find(".details h2", "healing");
      await browser.find(".project-button", " saved");
      const before = await nodes();
      assert.ok(before.some(({ label }) => label === "Healing"));

      await browser.goto("about:blank");
      await browser.goto(site.url);
      await click(".saved-project", "1 edit");
      await browser.find(ITEM, "healing");
      assert.deepEqual(await nodes(), before);
      assert.equal((await exported("Figure as PNG")).toString("latin1", 1, 4), "PNG");
    });

    await t.test("the element and the API work from a second origin", async () => {
      const stranger = await host(t);
      stranger.replies.set("documents.jsonl", toJsonl(RECORDS));
      stranger.replies.set(
        "page.html",
        `<script type="module" src="${site.url}topicary.js"></script>
         <topicary-view src="documents.jsonl"></topicary-view>`,
      );
      await browser.goto(`${stranger.url}page.html`);
      await browser.find(ITEM);

      const build = async (url, records) =>
        JSON.stringify(await (await import(url)).build(records));
      const built = await browser.evaluate(build, `${site.url}api.js`, RECORDS);
      assert.deepEqual(JSON.parse(built), expected);
    });
  });
}

scenario("a browser that is too old is told so, and downloads nothing more", async (stage) => {
  const site = await strangersSite(stage);
  await stage.page.addInitScript(() => {
    CSS.supports = (condition) => !condition.includes("light-dark");
    delete window.CSSStyleSheet;
  });
  await site.show(`${SCRIPT}<topicary-view src="documents.jsonl"></topicary-view>`);
  assert.match(await stage.page.getByRole("alert").textContent(), /too old.*Safari 17\.5/);
  assert.match((await site.event("error")).message, /too old/);
  assert.ok(!site.requests.some(({ url }) => url.endsWith(".wasm")));
});

scenario("Safari's Enter that confirms Chinese input picks no concept", async (tools) => {
  const { page } = tools;
  const { selected } = await openWith(tools, FILES);
  const finder = page.getByRole("combobox", { name: "Find a concept" });
  await finder.fill("vaccine");
  await page.getByRole("option").first().waitFor();
  const isLeft = (input) => {
    const key = { key: "Enter", keyCode: 229, bubbles: true, composed: true, cancelable: true };
    return input.dispatchEvent(new KeyboardEvent("keydown", key));
  };
  assert.ok(await finder.evaluate(isLeft));
  assert.equal(await finder.inputValue(), "vaccine");
  await finder.press("Enter");
  await selected("vaccine");
});

scenario("a PNG is made smaller where the largest canvas is", async (tools) => {
  const { page, download } = tools;
  const bench = await openWith(tools, FILES);
  // The figure passes for a poster, and the canvas for that of iOS.
  await page.evaluate(() => {
    const side = { get: () => 2000 };
    Object.defineProperties(Image.prototype, { naturalWidth: side, naturalHeight: side });
    window.OffscreenCanvas = class extends OffscreenCanvas {
      getContext(kind) {
        return this.width * this.height > 4096 ** 2 ? null : super.getContext(kind);
      }
    };
  });
  const png = readFileSync(await bench.exported(download, "Figure as PNG"));
  assert.equal(png.readUInt32BE(16), 4096);
});

for (const [device, traits, expected] of [
  ["a computer", { deviceMemory: 8 }, 6],
  ["a device with 1 GB", { deviceMemory: 1 }, 1],
  ["a phone that tells no memory", { deviceMemory: null, userAgent: "iPhone Mobile" }, 3],
]) {
  scenario(
    `of eight cores, ${device} gives ${expected} to the model`,
    needs(ENGLISH),
    async (tools) => {
      const script = "encoder-pool-worker.js";
      const navigator = JSON.stringify({ hardwareConcurrency: 8, ...traits });
      tools.site.replies.set(
        script,
        `Object.defineProperty(self, "navigator", { value: ${navigator} });
       ${readFileSync(join(DIST, script))}`,
      );
      await openWith(tools, FILES, "");
      const started = tools.site.requests.filter(({ url }) => url.endsWith("/encoder-worker.js"));
      assert.equal(started.length, expected);
    },
  );
}
