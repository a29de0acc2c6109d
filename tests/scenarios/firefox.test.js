import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { commandsJson, RECORDS } from "../harness/embedding.js";
import { firefox } from "../harness/webdriver.js";
import { host } from "../harness/host.js";
import { scratch, toCsv, toJsonl } from "../harness/index.js";

const ITEM = ".workspace:not([inert]) [role=menuitem]";

test("in Firefox", { timeout: 600_000 }, async (t) => {
  const browser = await firefox(t);
  const site = await host(t, { headers: { "access-control-allow-origin": "*" } });

  await t.test("chosen files give menus, a graph and documents", async () => {
    const files = { "records.csv": toCsv(RECORDS), "bees.html": "<p>Bees make honey.</p>" };
    const folder = scratch(files);
    await browser.goto(site.url);
    const picker = await browser.find("input[type=file]");
    await picker.type(
      Object.keys(files)
        .map((name) => join(folder, name))
        .join("\n"),
    );
    await browser.find(ITEM);
    await browser.find("[role=status]", `${RECORDS.length + 1} documents`);

    await (await browser.find("button[aria-pressed]", "terms")).click();
    await (await browser.find(ITEM, "medicine")).click();
    await browser.find(".pictures svg text", "medicine");
    await (await browser.find(".documents mark", "medicine")).click();
    await browser.find(".reader mark", "medicine");
  });

  await t.test(
    "the element and the API work from a second origin, and agree with the command",
    async () => {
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
      assert.deepEqual(JSON.parse(built), JSON.parse(commandsJson()));
    },
  );
});
