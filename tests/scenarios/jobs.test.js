// Three afternoons of work, from the dropped file to the files that the user leaves with.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  collection,
  eventually,
  GROWING_NAME,
  idle,
  python,
  scenario,
  scratch,
  toCsv,
  toJsonl,
  topicary,
  workbench,
} from "../harness/index.js";

/** The concepts that the page will show and whose label no other has, whatever they are called. */
function conceptsOf(files) {
  const { nodes } = JSON.parse(topicary(["build", scratch(files), "--format", "json"]));
  const isAlone = (node) => nodes.filter(({ label }) => label === node.label).length === 1;
  return nodes.filter(isAlone);
}

function readSheet(path) {
  const code = `import json, sys, openpyxl
header, *rows = openpyxl.load_workbook(sys.argv[1]).worksheets[0].values
print(json.dumps([dict(zip(header, row)) for row in rows]))`;
  return JSON.parse(python(code, path));
}

scenario(
  "a reviewer finds what grows, tidies up, and takes a figure and a table",
  async (tools) => {
    const { page, download } = tools;
    const bench = workbench(page);
    const { tab, selected } = bench;
    const records = collection({ size: 2000 });
    const files = { "abstracts.csv": toCsv(records) };
    const terms = conceptsOf(files).filter((node) => node.kind === "term");
    const isSibling = (a, b) => a !== b && a.parents[0] === b.parents[0];
    const kept = terms.find((a) => terms.some((b) => isSibling(a, b)));
    const synonym = terms.find((term) => isSibling(kept, term));
    const useless = terms.findLast((term) => term !== kept && term !== synonym);
    await tools.open();
    await tools.drop(files);
    await bench.ready();

    await tab("Over time");
    const name = GROWING_NAME;
    await page
      .getByRole("group", { name: "Growing" })
      .getByRole("button", { name })
      .first()
      .click();
    await selected(name);
    await bench.edit(synonym.label, "Merge", { other: kept.label });
    await selected(kept.label);
    await bench.edit(useless.label, "Hide");

    assert.match(readFileSync(await bench.exported(download, "Figure as SVG"), "utf8"), /<text/);
    const code = `import csv, json, sys
print(json.dumps(list(csv.DictReader(open(sys.argv[1], encoding="utf-8-sig", newline="")))))`;
    const pairs = JSON.parse(
      python(code, await bench.exported(download, "Records by concept as CSV")),
    );
    const under = ({ label }) =>
      pairs.filter((row) => row.concept === label).map((row) => row.document);
    assert.deepEqual(new Set(under(kept)), new Set([...kept.documents, ...synonym.documents]));
    assert.deepEqual([under(synonym), under(useless)], [[], []]);
    assert.equal(new Set(pairs.map((row) => row.document)).size, records.length);
  },
);

scenario(
  "an analyst compares two products and gets their rows back with concepts",
  async (tools) => {
    const { page } = tools;
    const bench = workbench(page);
    const { tab } = bench;
    const tickets = collection({ size: 450 }).map(({ title, text, topic }, at) => ({
      Ticket: 1000 + at,
      Product: topic === "music" || (topic !== "energy" && at % 2 === 0) ? "Alpha" : "Beta",
      Subject: title,
      Description: text,
      Hours: (at % 7) + 0.5,
    }));
    const folder = scratch({ "tickets.json": JSON.stringify(tickets) });
    const save = `import json, sys, openpyxl
rows, book = json.load(open(sys.argv[1])), openpyxl.Workbook()
for row in [rows[0].keys(), *(row.values() for row in rows)]: book.active.append(list(row))
book.save(sys.argv[2])`;
    python(save, join(folder, "tickets.json"), join(folder, "tickets.xlsx"));
    await tools.open();
    await tools.drop([join(folder, "tickets.xlsx")]);
    await bench.ready();

    await tab("By group");
    await page.getByRole("combobox", { name: "Group by" }).selectOption({ label: "Product" });
    const table = page.getByRole("group", { name: "Concepts by Product" });
    await page.waitForURL(/field=Product/);
    await idle(page);
    await eventually(() => table.locator(".group").count(), 2);
    const empty = table.locator(".cell", { hasText: "–" }).first();
    const theme = (await empty.locator("title").textContent()).replace(/ in [^:]+: .*/, "");

    const rows = readSheet(await bench.exported(tools.download, "Your rows as XLSX"));
    const own = (row) =>
      Object.fromEntries(Object.keys(tickets[0]).map((name) => [name, row[name]]));
    assert.deepEqual(rows.map(own), tickets);
    assert.ok(rows.every((row) => row["Concept level 1"]));
    const products = rows
      .filter((row) => row["Concept level 1"] === theme)
      .map((row) => row.Product);
    assert.equal(new Set(products).size, 1);
  },
);

scenario("a taxonomist reshapes, returns, adds documents and exports SKOS", async (tools) => {
  const files = { "first.jsonl": toJsonl(collection({ size: 450 })) };
  const tops = conceptsOf(files).filter((node) => node.kind === "theme" && !node.parents.length);
  const [first, second, third] = tops.map((node) => node.label);
  const today = workbench(tools.page);
  await tools.open();
  await tools.drop(files);
  await today.ready();
  await today.edit(first, "Rename", { name: "First field" });
  await today.edit(second, "Rename", { name: "Second field" });
  await today.edit(third, "Add a concept", { name: "Sciences", check: [/At the top level/] });
  await today.edit("First field", "Move", { other: "Sciences" });
  await today.edit("Second field", "Move", { other: "Sciences" });
  await today.edit("Second field", "Add a parent", { other: "First field" });
  await today.saved();

  await tools.page.goto("about:blank");
  await tools.open();
  await today.projects.click();
  await today.ready();
  await tools.drop({ "second.jsonl": toJsonl(collection({ size: 450, seed: 2 })) });
  await tools.page.getByText("900 documents", { exact: true }).waitFor();
  assert.ok((await today.edits()).every((edit) => !edit.includes("Does not apply")));

  const code = `import json, sys
from rdflib import SKOS, Graph
graph = Graph().parse(sys.argv[1], format="turtle")
name = lambda concept: str(graph.value(concept, SKOS.prefLabel))
print(json.dumps(sorted(f"{name(b)} > {name(a)}" for a, b in graph.subject_objects(SKOS.broader))))`;
  const links = JSON.parse(python(code, await today.exported(tools.download, "Taxonomy as SKOS")));
  assert.deepEqual(
    links.filter((link) => link.endsWith(" field")),
    ["First field > Second field", "Sciences > First field", "Sciences > Second field"],
  );
});
