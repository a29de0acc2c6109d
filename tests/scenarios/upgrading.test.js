// What release 0.1.0 stored opens whole. It made the files in fixtures/version-1.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, openWith, scenario, topicary, workbench } from "../harness/index.js";
import { ROOT } from "../harness/programs.js";

const fixture = (name) => join(ROOT, "tests/fixtures/version-1", name);
const parsed = (path) => JSON.parse(readFileSync(path, "utf8"));

/** The concepts that the edits name, and those that they took away. */
const EDITED = {
  overview: { shown: ["First theme", "Shelf"], gone: [] },
  terms: { shown: ["Poliomyelitis", "antibody", "Strings", "violin"], gone: ["insulin", "cattle"] },
};

/** Later releases may find other concepts, but those that the user edited are as they left them. */
function assertAsReleased(name, { nodes }) {
  const released = parsed(fixture(`${name}.hierarchy.json`)).nodes;
  const all = (nodes) => new Set(nodes.flatMap((node) => node.documents));
  const named = (nodes, label) => nodes.filter((node) => node.label === label);
  assert.deepEqual(all(nodes), all(released));
  for (const label of EDITED[name].shown) {
    assert.deepEqual(all(named(nodes, label)), all(named(released, label)), label);
    assert.ok(named(nodes, label).length > 0, label);
  }
  for (const label of EDITED[name].gone) assert.deepEqual(named(nodes, label), []);
}

const shown = async (bench, { download }) =>
  parsed(await bench.exported(download, "Concepts with documents as JSON"));

scenario("version 1 project files open on the page and in the command", async (tools) => {
  for (const name of Object.keys(EDITED)) {
    const file = fixture(`${name}.topicary`);
    const bench = await openWith(tools, [file], "");
    assertAsReleased(name, await shown(bench, tools));
    assertAsReleased(name, JSON.parse(topicary(["build", file, "--format", "json"])));
    await bench.closeProject();
  }
});

scenario("version 1 edits files apply to their documents", async (tools) => {
  for (const name of Object.keys(EDITED)) {
    const [, header, sources] = /^(.*)(\n[^]*)$/.exec(
      readFileSync(fixture(`${name}.topicary`), "utf8"),
    );
    const unedited = JSON.stringify({ ...JSON.parse(header), edits: [] }) + sources;
    const bench = await openWith(tools, { "unedited.topicary": unedited }, "");
    await bench.button("Edits").click();
    await bench.dialog.locator("[type=file]").setInputFiles(fixture(`${name}.edits.json`));
    await bench.dialog
      .getByText(/\d+ edits/)
      .first()
      .waitFor();
    await bench.close();
    assertAsReleased(name, await shown(bench, tools));
    await bench.closeProject();
  }
});

scenario("a version 1 browser database opens, and takes further work", async (tools) => {
  const { page, site, open } = tools;
  await page.goto(`${site.url}licenses.txt`);
  await page.evaluate(
    ({ version, projects, sources }) => {
      const opening = indexedDB.open("topicary", version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("projects", { keyPath: "id" });
        const blobs = opening.result.createObjectStore("sources");
        for (const project of projects) store.put(project);
        for (const { key, text } of sources) blobs.put(new Blob([text]), key);
      };
      return new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
    },
    parsed(fixture("database.json")),
  );

  const bench = workbench(page);
  await open();
  for (const name of Object.keys(EDITED)) {
    await bench.projects.filter({ hasText: name }).click();
    await bench.ready();
    assertAsReleased(name, await shown(bench, tools));
    await bench.edit(EDITED[name].shown[0], "Rename", { name: "Renamed since" });
    await bench.selected("Renamed since");
    await bench.saved();
    await page.reload();
    await bench.selected("Renamed since");
    await bench.closeProject();
  }
  await eventually(() => bench.projects.count(), 2);
});
