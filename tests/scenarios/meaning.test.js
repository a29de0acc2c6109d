// The sentence encoder: how its model arrives, and what happens when it does not.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { commandsJson, menuItem, RECORDS, SCRIPT, strangersSite } from "../harness/embedding.js";
import { DIST } from "../harness/host.js";
import {
  collection,
  eventually,
  openWith,
  scenario,
  toJsonl,
  view,
  workbench,
} from "../harness/index.js";
import { ENGLISH, needs, weightsAsked } from "../harness/models.js";
import { inDatabase } from "../harness/storage.js";

const FILES = { "records.jsonl": toJsonl(RECORDS) };
const NETWORK = `models/${ENGLISH}/network.safetensors`;
const withModel = needs(ENGLISH);
const fromDist = (name) => readFileSync(join(DIST, name));

/** Counts, across reloads, the texts whose vectors have come back from the encoders. */
async function countEncoded(page) {
  let count = 0;
  await page.exposeFunction("encoded", (texts) => (count += texts));
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        const count = ({ data }) => window.encoded((data.learnt?.vectors?.bytes.length ?? 0) / 392);
        this.addEventListener("message", count);
      }
    };
  });
  return async () => (await page.evaluate(() => window.encoded(0)), count);
}

async function storedKeys(page) {
  const [keys] = await inDatabase(page, (_, sources) => [sources.getAllKeys()]);
  return keys.map(([, name]) => name);
}

for (const variant of ["relaxed", "plain"]) {
  scenario(
    `with ${variant} SIMD, a browser builds what the command does`,
    withModel,
    async (stage) => {
      const site = await strangersSite(stage);
      if (variant === "plain") {
        const script = `WebAssembly.validate = () => false;\n${fromDist("encoder-pool-worker.js")}`;
        site.replies.set("/topicary/encoder-pool-worker.js", script);
      }
      await site.show("");
      const built = await stage.page.evaluate(async (records) => {
        const { build } = await import("/topicary/api.js");
        return build(records);
      }, RECORDS.toReversed());
      assert.ok(site.requests.some(({ url }) => url.includes(`encoder-${variant}_bg`)));
      assert.deepEqual(built, JSON.parse(commandsJson()));
      assert.notDeepEqual(built, JSON.parse(commandsJson("--meaning", "off")));
    },
  );
}

scenario("no text is encoded twice, and the model is fetched once", withModel, async (stage) => {
  const { page, site } = stage;
  const [encoded, { ready, button }] = [await countEncoded(page), view(page)];
  await stage.open();
  await stage.drop(FILES);
  await ready();
  const first = await encoded();
  assert.ok(first >= RECORDS.length / 2, `${first} texts`);

  await button("Terms").click();
  await button("Overview").click();
  await ready();
  await workbench(page).saved();
  await eventually(async () => (await storedKeys(page)).includes(`vectors:${ENGLISH}`), true);
  await page.reload();
  await ready();
  assert.equal(await encoded(), first, "after a reload");

  await stage.drop({ "more.jsonl": toJsonl(collection({ size: 6, seed: 9 })) });
  await page.getByRole("status").getByText("156 documents").waitFor({ state: "attached" });
  const added = (await encoded()) - first;
  assert.ok(added > 0 && added < first / 2, `${added} more after ${first}`);
  assert.deepEqual(weightsAsked(site), ["headings", "latin", "network"]);
});

scenario("a reopened project is not grouped again, until a file is removed", async (stage) => {
  const { page } = stage;
  const more = { "more.jsonl": toJsonl(collection({ size: 30, seed: 9 })) };
  const hasSnapshot = async () => (await storedKeys(page)).includes("snapshot");
  await page.addInitScript(() => {
    window.stages = [];
    addEventListener("topicary-progress", ({ detail }) => window.stages.push(detail.stage));
  });
  const bench = await openWith(stage, { ...FILES, ...more }, "");
  const shown = async () =>
    readFileSync(await bench.exported(stage.download, "Your rows as CSV"), "utf8");
  const wasGrouped = () => page.evaluate(() => window.stages.includes("grouping"));
  const before = await shown();
  assert.ok(await wasGrouped());
  await eventually(hasSnapshot, true);
  await page.reload();
  await bench.ready();
  assert.deepEqual([await wasGrouped(), await shown()], [false, before]);

  // It holds words of each file.
  await bench.button("Terms").click();
  await bench.ready();
  await bench.button("Sources").click();
  await bench.button("Remove more.jsonl").click();
  await eventually(hasSnapshot, false);
});

scenario("words alone need not wait for the model", withModel, async (stage) => {
  const { page, site } = stage;
  site.replies.set(NETWORK, () => new Promise(() => {}));
  await stage.open();
  await stage.drop(FILES);
  const { button, ready, menu } = view(page);
  await button("Build now from words alone").waitFor();
  await stage.assertAccessible({ inMidBuild: true });
  await button("Build now from words alone").click();
  await ready();
  const { nodes } = JSON.parse(commandsJson("--meaning", "off"));
  const top = nodes.filter(({ parents }) => parents.length === 0);
  const lines = top.map(({ label, documents }) => `${label} ${documents.length}`);
  assert.ok(lines.includes((await menu(0))[0]));
  assert.equal(await page.getByText("The model could not be had").count(), 0);
});

scenario("Cancel ends the wait for the model", withModel, async (stage) => {
  stage.site.replies.set(NETWORK, () => new Promise(() => {}));
  await stage.open();
  await stage.drop(FILES);
  const { button } = view(stage.page);
  await button("Build now from words alone").waitFor();
  await button("Cancel").click();
  await stage.page
    .getByText(/cancelled/i)
    .first()
    .waitFor();
});

const brokenOff = () => ({
  headers: { "content-length": fromDist(NETWORK).length, connection: "close" },
  body: fromDist(NETWORK).subarray(0, 1e6),
});
const oneWrongWeight = () => fromDist(NETWORK).fill(77, 5e6, 5e6 + 4);
const FAULTS = {
  missing: [{ status: 404 }, /status 404/],
  "broken off": [brokenOff, /broke off/],
  "too short": [() => fromDist(NETWORK).subarray(0, 1000), /damaged/],
  "wrong in four bytes": [oneWrongWeight, /damaged/],
};
for (const [fault, [reply, reason]] of Object.entries(FAULTS)) {
  const options = { ...withModel, expectedErrors: [/status of 404|LENGTH_MISMATCH/] };
  scenario(`a model that is ${fault} is done without, and tried again`, options, async (stage) => {
    const { page, site } = stage;
    const encoded = await countEncoded(page);
    site.replies.set(NETWORK, reply);
    await stage.open();
    await stage.drop(FILES);
    const notice = page.getByRole("status").filter({ hasText: "built from words alone" });
    assert.match(await notice.textContent(), reason);
    await menuItem(page).waitFor();

    site.replies.delete(NETWORK);
    await view(page).button("Try again", notice).click();
    await notice.waitFor({ state: "detached" });
    await view(page).ready();
    assert.deepEqual([(await encoded()) > 0, await notice.count()], [true, 0]);
  });
}

/** Builds on the site, and checks that the model took part. */
async function assertBuildsWithModel(stage) {
  const encoded = await countEncoded(stage.page);
  await openWith(stage, FILES, "");
  assert.ok((await encoded()) > 0);
  assert.equal(await stage.page.getByText("The model could not be had").count(), 0);
}

scenario("a bad copy in the browser's own cache is passed by", withModel, async (stage) => {
  stage.site.replies.set(NETWORK, () => {
    stage.site.replies.delete(NETWORK);
    return { headers: { "cache-control": "max-age=9999" }, body: oneWrongWeight() };
  });
  await assertBuildsWithModel(stage);
});

scenario("a kept model that has gone bad is fetched again", withModel, async (stage) => {
  await assertBuildsWithModel(stage);
  await stage.page.evaluate(async () => {
    const cache = await caches.open("topicary-models");
    const key = (await cache.keys()).find(({ url }) => url.includes("network"));
    const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(bytes.fill(77, 5e6, 5e6 + 4)));
  });
  await openWith(stage, FILES, "");
  assert.deepEqual(weightsAsked(stage.site), ["headings", "latin", "network", "network"]);
});

scenario("a cache that is too full for the model holds up nothing", withModel, async (stage) => {
  const devtools = await stage.context.newCDPSession(stage.page);
  const quota = { origin: stage.site.origin, quotaSize: 2e6 };
  await devtools.send("Storage.overrideQuotaForOrigin", quota);
  await assertBuildsWithModel(stage);
  await workbench(stage.page).saved();
  await openWith(stage, FILES, "");
  assert.equal(weightsAsked(stage.site).filter((name) => name === "network").length, 2);
});

scenario(
  "once fetched, the model is there offline",
  { ...withModel, serviceWorkers: "allow" },
  async (stage) => {
    const { page, site } = stage;
    const encoded = await countEncoded(page);
    await stage.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(weightsAsked(site), [], "a visit alone fetches no model");
    await stage.drop(FILES);
    await view(page).ready();
    const online = await encoded();
    site.close();

    await stage.open();
    await view(page)
      .button(/sample/i)
      .click();
    await view(page).ready();
    assert.ok((await encoded()) > online);
    assert.equal(await page.getByText("The model could not be had").count(), 0);
  },
);

for (const attribute of ['meaning="off"', 'method="terms"']) {
  scenario(`an element with ${attribute} fetches no model`, async (stage) => {
    const site = await strangersSite(stage);
    await site.show(`${SCRIPT}<topicary-view src="documents.jsonl" ${attribute}></topicary-view>`);
    await menuItem(stage.page).waitFor();
    assert.deepEqual(
      site.requests.filter(({ url }) => /models|encoder/.test(url)),
      [],
    );
  });
}

scenario("the API warns where a site has no model, and builds from words", async (stage) => {
  const site = await strangersSite(stage);
  site.replies.set(`/topicary/models/${ENGLISH}/files.json`, "{}");
  await site.show("");
  const [built, warnings] = await stage.page.evaluate(async (records) => {
    const { build } = await import("/topicary/api.js");
    const warnings = [];
    return [await build(records, { onWarning: (text) => warnings.push(text) }), warnings];
  }, RECORDS);
  assert.deepEqual(built, JSON.parse(commandsJson("--meaning", "off")));
  assert.match(warnings.join(), /built from words alone. This site does not have it/);
});
