// The JavaScript API, in Node and in a browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { commandsJson, RECORDS, strangersSite } from "../harness/embedding.js";
import { DIST } from "../harness/host.js";
import { scenario, toCsv } from "../harness/index.js";

const { build } = await import(join(DIST, "node.js"));
const commands = (...flags) => JSON.parse(commandsJson(...flags));
const labels = ({ nodes }) => nodes.map(({ label }) => label);

for (const method of ["overview", "terms", "themes"]) {
  test(`in Node, ${method} is the command's, whatever the order`, async () => {
    const built = await build(RECORDS.toReversed(), { method });
    assert.deepEqual(built, commands("--method", method));
  });
}

test("settings, edits and the documents' text are passed on", async () => {
  const edits = [{ edit: "rename", concept: "music", to: "sound" }];
  const built = await build(RECORDS, {
    method: "terms",
    stopWords: ["energy"],
    edits,
    include: "text",
  });
  const present = ["sound", "music", "energy"].map((label) => labels(built).includes(label));
  assert.deepEqual(present, [true, false, false]);
  assert.equal(built.documents.find(({ id }) => id === RECORDS[0].id).text, RECORDS[0].text);
});

test("files, records and strings mix, and a bad file is reported", async () => {
  const warnings = [];
  const inputs = [
    new File([toCsv(RECORDS.slice(1))], "records.csv"),
    new File(["<h1>Bees</h1><p>Bees make honey from nectar.</p>"], "bees.html"),
    new File([], "empty.txt"),
    RECORDS[0],
    "Wasps make paper from wood.",
  ];
  const built = await build(inputs, {
    method: "terms",
    include: "titles",
    onWarning: (text) => warnings.push(text),
  });
  assert.equal(built.documents.length, RECORDS.length + 2);
  assert.ok(built.documents.some(({ title }) => title === "Bees"));
  assert.match(warnings.join("\n"), /^empty\.txt: .*empty.*$/);
});

test("Chinese text gets its word breaks", async () => {
  const texts = [
    "疫苗可以预防麻疹。",
    "儿童需要接种疫苗。",
    "医生研究新的疫苗。",
    "疫苗保护了很多人。",
  ];
  const built = await build(
    [...texts, "行星绕着太阳运行。", "火星是一颗行星。", "金星也是行星。"],
    { method: "terms" },
  );
  assert.ok(labels(built).includes("疫苗"), labels(built).join());
});

test("bad input is refused with the reason", async () => {
  await assert.rejects(build("one text"), /must be a list/);
  await assert.rejects(build([]), /no documents/);
  await assert.rejects(build([new File([], "empty.txt")]), /empty\.txt/);
  await assert.rejects(build(RECORDS, { method: "magic" }), /magic.*overview/);
  await assert.rejects(build(RECORDS, { strictness: 7 }), /from 50 to 100/);
});

test("an abort ends the build at whichever stage it comes", async () => {
  const stages = new Set();
  await build(RECORDS, { onProgress: ({ stage }) => stages.add(stage) });
  // This one is told only to a build that has to wait for the model.
  stages.delete("model");
  assert.ok(stages.size >= 3);

  await assert.rejects(build(RECORDS, { signal: AbortSignal.abort() }), { name: "AbortError" });
  for (const last of stages) {
    const controller = new AbortController();
    const onProgress = ({ stage }) => {
      assert.ok(!controller.signal.aborted, "progress came after the abort");
      if (stage === last) controller.abort(last);
    };
    await assert.rejects(
      build(RECORDS, { signal: controller.signal, onProgress }),
      (reason) => reason === last,
    );
  }
});

scenario("in a browser it builds what the command does, with no interface", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await site.example("api");
  const top = commands("--method", "terms").nodes.filter(({ parents }) => !parents.length);
  assert.equal(
    await page.locator("output:not(:empty)").textContent(),
    labels({ nodes: top }).join(", "),
  );
  assert.ok(!site.requests.some(({ url }) => url.includes("topicary-web")));

  const aborted = await page.evaluate(async (records) => {
    const { build } = await import("./topicary/api.js");
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "words" && controller.abort();
    return build(records, { signal: controller.signal, onProgress }).catch(({ name }) => name);
  }, RECORDS);
  assert.equal(aborted, "AbortError");
});

test("documents are sorted into a list, and stay put when the edits come back with more", async () => {
  const names = ["medicine", "music", "energy", "astronomy", "agriculture"];
  const first = await build(RECORDS.slice(20), { sortInto: names.join("\n"), meaning: false });
  assert.equal(first.places.length, RECORDS.length - 20);
  assert.ok(first.places.some(({ categories }) => names.includes(categories[0]?.label)));
  const second = await build(RECORDS, { edits: first.edits, meaning: false });
  const known = new Set(first.places.map(({ id }) => id));
  assert.equal(second.places.length, RECORDS.length);
  assert.deepEqual(
    second.places.filter(({ id }) => known.has(id)),
    first.places,
  );
  await assert.rejects(build(RECORDS, { learnFrom: "nothing" }), /column called “nothing”/);
});
