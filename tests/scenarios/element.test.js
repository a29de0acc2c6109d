// The element's sources, attributes, properties and events.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { commandsJson, menuItem, RECORDS, SCRIPT, strangersSite } from "../harness/embedding.js";
import { collection, eventually, scenario, toCsv } from "../harness/index.js";
import { ROOT } from "../harness/programs.js";

const TERMS = `${SCRIPT}<topicary-view src="documents.jsonl" method="terms"></topicary-view>`;
const view = (page) => page.locator("topicary-view");
const set = (page, properties) =>
  view(page).evaluate((v, p) => void Object.assign(v, p), properties);

test("the embedding guide shows every example page as it is", () => {
  const guide = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
  const shown = [...guide.matchAll(/```(?:html|js)\n(.*?)```/gs)].map(([, code]) => code);
  const folder = join(ROOT, "docs/examples");
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  assert.deepEqual(shown.sort(), files.sort());
});

scenario("two lines show the documents at an address", async (stage) => {
  const site = await strangersSite(stage);
  await site.example("two-lines");
  await menuItem(stage.page).waitFor();

  assert.equal((await site.event("built")).documents, RECORDS.length);
  const stages = await stage.page.evaluate(() => window.heard.progress.map(({ stage }) => stage));
  assert.deepEqual([stages[0], stages.includes("words")], ["reading", true]);
});

scenario("with no source it is a drop zone", async (stage) => {
  const site = await strangersSite(stage);
  await site.example("drop-zone");
  await site.event("ready");
  await stage.drop({ "records.csv": toCsv(RECORDS), "empty.txt": "" });
  await menuItem(stage.page, "medicine").waitFor();
  assert.match((await site.event("error")).message, /^empty\.txt: .*empty/);
});

scenario("a prebuilt hierarchy is browsed without the engine", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.example("prebuilt");
  await menuItem(page, "medicine").click();
  await menuItem(page, "(hospital|vaccine)").click();
  await page.locator(".documents mark").first().waitFor();

  const asked = site.requests.map(({ url }) => url).filter((url) => url.startsWith("/topicary/"));
  assert.deepEqual(asked, ["/topicary/topicary.js", "/topicary/topicary-web_bg.wasm"]);
  assert.equal(await page.getByRole("group", { name: "Method" }).count(), 0);
});

scenario(
  "a prebuilt hierarchy at an address with no ending starts no engine either",
  async (stage) => {
    const site = await strangersSite(stage);
    await stage.page.route("**/hierarchy", (route) => route.fulfill({ body: commandsJson() }));
    await site.show(`${SCRIPT}<topicary-view src="hierarchy"></topicary-view>`);
    await menuItem(stage.page).waitFor();
    assert.deepEqual(
      site.requests.filter(({ url }) => url.includes("worker")),
      [],
    );
  },
);

scenario("an engine that was started for documents that never come is ended", async (stage) => {
  const site = await strangersSite(stage);
  const started = stage.page.waitForEvent("worker");
  await stage.page.route("**/late.csv", () => {});
  await site.show(`${SCRIPT}<topicary-view src="late.csv"></topicary-view>`);
  await started;
  await stage.page.getByRole("button", { name: "Cancel" }).click();
  await eventually(() => stage.page.workers().length, 0);
});

scenario("a large prebuilt hierarchy is opened in a worker, and only browsed", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.show(`${SCRIPT}<topicary-view></topicary-view>`);
  const hierarchy = JSON.parse(commandsJson("--method", "terms", "--include", "text"));
  await set(page, { hierarchy: { ...hierarchy, padding: " ".repeat(10_000_000) } });
  await menuItem(page, "music").click();
  await page.locator(".documents mark").first().waitFor();
  assert.equal(page.workers().length, 1);
  assert.equal(await page.getByRole("group", { name: "Method" }).count(), 0);

  await set(page, { documents: RECORDS.slice(0, 30) });
  assert.equal((await site.event("built", 2)).documents, 30);
  await page.getByRole("group", { name: "Method" }).waitFor();
});

scenario("a hierarchy of ids alone can be given as a property", async (stage) => {
  const site = await strangersSite(stage);
  await site.show(`${SCRIPT}<topicary-view></topicary-view>`);
  const { nodes, ...rest } = JSON.parse(commandsJson("--method", "terms"));
  await set(stage.page, { hierarchy: { nodes, ...rest } });
  await menuItem(stage.page, "music").click();

  const music = nodes.find(({ label }) => label === "music");
  assert.deepEqual((await site.event("select")).documents.sort(), music.documents.sort());
  assert.deepEqual(stage.page.workers(), []);

  await set(stage.page, { documents: RECORDS.slice(0, 30) });
  assert.equal((await site.event("built", 2)).documents, 30);
});

scenario("a selector makes documents of the host's own elements", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.example("selector");
  assert.equal((await site.event("built")).documents, 3);
  await view(page).getByText("The first trial").click();

  const opened = { id: "salk", title: "The first trial", url: "https://example.org/salk" };
  assert.deepEqual(await site.event("open"), opened);
  assert.equal(await page.locator(".pictures, .header").count(), 0);
});

scenario("it serves as a facet beside the host's results", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.example("facet");
  await menuItem(page).click();

  const { concept, path, documents } = await site.event("select");
  const node = JSON.parse(commandsJson()).nodes.find(({ key }) => key === concept.key);
  assert.deepEqual([path, documents.sort()], [[concept], node.documents.sort()]);
  assert.equal(await page.locator("#results li").count(), documents.length);

  await view(page).evaluate((view) => view.select(null));
  assert.equal((await site.event("select", 2)).concept, null);
  assert.equal(await page.locator("#results li").count(), RECORDS.length);
});

scenario("properties set before the script arrives are kept", async (stage) => {
  const site = await strangersSite(stage);
  await site.show(`<topicary-view></topicary-view>`);
  await set(stage.page, { documents: RECORDS.map(({ text }) => text), method: "terms" });
  await stage.page.addScriptTag({ type: "module", url: "topicary/topicary.js" });

  await menuItem(stage.page, "astronomy").waitFor();
  assert.equal(await view(stage.page).evaluate((view) => view.settings.method), "terms");
});

scenario("only an http or https url becomes a link", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.show(`${SCRIPT}<topicary-view method="terms"></topicary-view>`);
  const urls = [
    "https://example.org/a",
    "javascript:void(0)//://",
    "data:text/html,x",
    "file:///a",
  ];
  for (const [at, url] of urls.entries()) {
    await set(page, { documents: [{ ...RECORDS[0], title: `Linked ${at}`, url }] });
    await page.getByText(`Linked ${at}`).first().click();
    assert.equal((await site.event("open", at + 1)).url, at ? null : url);
    await page.getByRole("heading", { name: `Linked ${at}` }).waitFor();
    const links = await page.locator(".reader a").evaluateAll((all) => all.map((a) => a.href));
    assert.deepEqual(links, at ? [] : [url]);
  }
});

scenario("attributes take effect while it runs", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.show(TERMS);
  await site.event("built");

  await set(page, { query: "polio" });
  assert.ok((await site.event("built", 2)).documents <= RECORDS.length / 15);
  assert.equal(await view(page).evaluate((view) => view.settings.method), "terms");

  const paper = () =>
    page.locator(".root").evaluate((root) => getComputedStyle(root).backgroundColor);
  const light = await paper();
  await set(page, { theme: "dark" });
  assert.notEqual(await paper(), light);
  await view(page).evaluate((view) => view.style.setProperty("--topicary-background", "#010203"));
  assert.equal(await paper(), "rgb(1, 2, 3)");

  await set(page, { panes: "graph" });
  await page.locator(".menus").waitFor({ state: "detached" });
  const [frame, graph] = await Promise.all(
    [".panes", ".pictures"].map((s) => page.locator(s).boundingBox()),
  );
  assert.deepEqual(graph, frame);

  await set(page, { method: "magic" });
  assert.match((await site.event("error")).message, /magic.*overview/);
});

scenario("read-only mode takes no files and offers no changes", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.show(TERMS);
  await menuItem(page, "medicine").click();
  const changes = page.getByRole("button", { name: /^(Sources|Settings|Edit|Undo)/ });
  await changes.first().waitFor();

  await set(page, { readOnly: true });
  await changes.first().waitFor({ state: "detached" });
  await stage.drop({ "more.csv": toCsv(collection({ seed: 2 })) });
  await set(page, { settings: { detail: 1 } });
  assert.equal((await site.event("built", 2)).documents, RECORDS.length);
});

scenario(
  "a source that fails is named, and can be tried again",
  { expectedErrors: [/404/] },
  async (stage) => {
    const { page } = stage;
    const site = await strangersSite(stage);
    await site.show(`${SCRIPT}<topicary-view src="late.csv"></topicary-view>`);
    assert.equal(
      (await site.event("error")).message,
      "late.csv could not be fetched (status 404).",
    );
    await page.getByRole("alert").getByText("status 404").waitFor();

    site.replies.set("/late.csv", toCsv(RECORDS));
    await page.getByRole("button", { name: "Build again" }).click();
    await menuItem(page).waitFor();

    await set(page, { selector: ".nothing" });
    assert.match((await site.event("error", 2)).message, /Nothing on this page matches/);
  },
);

scenario("a slow source never replaces a later one", async (stage) => {
  const site = await strangersSite(stage);
  const asked = new Promise((resolve) => site.replies.set("/slow.csv", () => new Promise(resolve)));
  await site.show(`${SCRIPT}<topicary-view src="slow.csv"></topicary-view>`);
  const answer = await asked;
  await set(stage.page, { documents: RECORDS.slice(0, 30) });
  answer(toCsv(RECORDS));

  assert.equal((await site.event("built")).documents, 30);
  await set(stage.page, { method: "terms" });
  assert.equal((await site.event("built", 2)).documents, 30);
});

scenario("the iframe form needs no script on the host", async (stage) => {
  const site = await strangersSite(stage);
  await site.example("iframe");
  await menuItem(stage.page.frameLocator("iframe"), "energy").click();
  assert.equal(await stage.page.locator("script").count(), 0);
});

scenario(
  "both snippets work as they are copied",
  { permissions: ["clipboard-read", "clipboard-write"] },
  async (stage) => {
    const { page } = stage;
    const site = await strangersSite(stage);
    await stage.open(`${site.origin}/topicary/`);
    await page.getByRole("link", { name: "Put it on your site" }).click();
    await page.getByLabel("Address").fill(`${site.origin}/documents.jsonl?a="1"&b=<2>`);
    await page.getByLabel("Method").selectOption("Terms");
    await stage.assertAccessible();
    const copy = async (name) => {
      await page.getByRole("button", { name }).click();
      await page.getByText("Copied.").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const [lines, frame] = [await copy("Copy the two lines"), await copy("Copy the iframe")];

    await site.show(lines + frame);
    await menuItem(page, "energy").waitFor();
    await menuItem(page.frameLocator("iframe"), "energy").waitFor();
  },
);

scenario(
  "a host gives categories, and stores the edits that keep documents in them",
  async (stage) => {
    const { page } = stage;
    const site = await strangersSite(stage);
    const show = () => site.show(`${SCRIPT}<topicary-view meaning="off"></topicary-view>`);
    const categories = ["Medicine", "Music", "Energy"].map((label) => ({ label }));
    await show();
    await set(page, { edits: [{ edit: "sort-into", categories }], documents: RECORDS });
    await menuItem(page, "Music").waitFor();
    const { edits } = await site.event("edits", 2);
    assert.deepEqual(
      edits.map(({ edit }) => edit),
      ["sort-into", "sorted"],
    );
    assert.deepEqual(await view(page).evaluate((view) => view.edits), edits);

    await show();
    const renamed = [...edits, { edit: "rename", concept: "Music", to: "Sound" }];
    await set(page, { edits: renamed, documents: RECORDS });
    await menuItem(page, "Sound").waitFor();
    await set(page, { edits: [{ edit: "polish" }] });
    assert.match((await site.event("error")).message, /^An edit is wrong/);
    assert.equal(await view(page).evaluate((view) => view.edits.length), 3);
  },
);
