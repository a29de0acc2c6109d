// Every format of the command, read back by a program that is not ours.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { collection, python, scenario, scratch, toCsv, topicary } from "../harness/index.js";
import { run } from "../harness/programs.js";

const HOSTILE = [
  "=cmd()|' /C calc'!A0",
  "</script><script>alert(1)</script>",
  '"]; x -> y [label="\\N',
  "<!-- ]]> &amp; _x0041_ \\",
  "1. [link](javascript:x) *b* `c` | #",
  "@SUM(1) ; ER - ü 語",
];
const CELLS = [...HOSTILE, "-2+3", "two\nlines\nER  - \nTY  - JOUR", "bell\u0007"];

const rows = collection({ size: 300 }).map(({ id, title, text, date }, at) => ({
  id,
  title,
  text,
  date,
  Authors: "Salk, J.; Sabin, A.",
  Zip: at === 0 ? "01234" : "98765",
  Amount: `-${at + 1}.50`,
  Flag: CELLS[at % CELLS.length],
}));
const edits = HOSTILE.map((label, at) => ({
  edit: "add",
  concept: label,
  parent: HOSTILE[at - 1] ?? null,
  query: "polio",
})).concat({ edit: "add-parent", concept: "vaccine", parent: HOSTILE.at(-1) });
const folder = scratch({
  "rows.csv": toCsv(rows),
  "edits.json": JSON.stringify({ format: "topicary-edits", version: 1, edits }),
});
const at = (name) => join(folder, name);
const build = (...args) => topicary(["build", ...args], { cwd: folder });

function exported(format, ...flags) {
  const path = join(scratch(), `out.${format}`);
  const input = ["rows.csv", "--method", "terms", "--edits", "edits.json"];
  build(...input, "--format", format, "-o", path, ...flags);
  return path;
}

/** The value of the Python expression that ends `code`, with the file's path in `path`. */
function read(path, code) {
  const lines = code.trim().split(/\n\s*/);
  const program = ["import json, sys", "path = sys.argv[1]", ...lines.slice(0, -1)];
  program.push(`print(json.dumps(${lines.at(-1)}, default=str))`);
  return JSON.parse(python(program.join("\n"), path));
}

const readCsv = (path) =>
  read(path, `import csv\n list(csv.DictReader(open(path, encoding="utf-8-sig", newline="")))`);
const inert = (cell) => (/^[=@]|^-2\+/.test(cell) ? `'${cell}` : cell);

const { nodes } = JSON.parse(readFileSync(exported("json"), "utf8"));
const concepts = nodes.filter((node) => !node.remainder);
const labels = (list) => list.map((node) => node.label).sort();
const links = nodes.flatMap((node) => node.parents.map((up) => [nodes[up].label, node.label]));
const conceptsOf = (id) => concepts.filter((node) => node.documents.includes(id));
const sameItems = (actual, expected) => assert.deepEqual(actual.toSorted(), expected.toSorted());

test("the fixture has every hostile label and some links", () => {
  assert.ok(HOSTILE.every((label) => labels(nodes).includes(label)));
  assert.ok(links.length > 2 * HOSTILE.length);
});

test("the concepts as CSV", () => {
  sameItems(
    readCsv(exported("csv")).map((row) => [Number(row.id), row.label, Number(row.documents)]),
    nodes.map((node) => [node.id, inert(node.label), node.documents.length]),
  );
});

test("rows come back as CSV in their own order, with their concepts and no formula", () => {
  const table = readCsv(exported("rows-csv"));
  assert.equal(table.length, rows.length);
  for (const [position, row] of rows.entries()) {
    const back = table[position];
    for (const [name, cell] of Object.entries(row)) assert.equal(back[name], inert(cell));
    for (const { label } of conceptsOf(row.id)) assert.ok(back["All concepts"].includes(label));
    assert.ok(Object.values(back).every((cell) => !/^[=@]/.test(cell)));
  }
});

test("pairs name each document under each concept", () => {
  const pairs = readCsv(exported("pairs-csv")).filter((row) => row.concept_id);
  sameItems(
    pairs.map((row) => [row.document, Number(row.concept_id)]),
    concepts.flatMap((node) => node.documents.map((id) => [id, node.id])),
  );
});

test("rows come back as a workbook with numbers, dates and no formula", () => {
  const [sheet, second, kinds] = read(
    exported("xlsx"),
    `import openpyxl
     from openpyxl.utils.escape import unescape
     book = openpyxl.load_workbook(path)
     plain = lambda value: unescape(value) if isinstance(value, str) else value
     tables = [[[plain(value) for value in row] for row in sheet.values] for sheet in book]
     [*tables, sorted({cell.data_type for sheet in book for row in sheet for cell in row})]`,
  );
  assert.deepEqual(kinds, ["d", "n", "s"]);
  assert.deepEqual(
    sheet.map((row) => row.slice(0, 8)),
    [
      Object.keys(rows[0]),
      ...rows.map((row) =>
        Object.values({ ...row, date: `${row.date} 00:00:00`, Amount: Number(row.Amount) }),
      ),
    ],
  );
  assert.deepEqual(sheet[0].slice(-4), ["All concepts", "Main concept", "Confidence", "Set by"]);
  sameItems(
    second.slice(1).map((row) => row[1]),
    labels(nodes),
  );
});

test("a concept's records as RIS, tagged with their concepts", () => {
  const records = read(
    exported("ris", "--concept", "Vaccine"),
    `import rispy\n rispy.load(open(path, encoding="utf-8"))`,
  );
  sameItems(
    records.map((record) => record.id),
    nodes.find((node) => node.label === "vaccine").documents,
  );
  for (const record of records) {
    const row = rows.find(({ id }) => id === record.id);
    assert.deepEqual([record.title, record.year], [row.title, row.date.slice(0, 4)]);
    assert.deepEqual(record.authors, ["Salk, J.", "Sabin, A."]);
    sameItems(record.keywords, labels(conceptsOf(record.id)));
  }
});

test("SKOS", () => {
  const [names, broader, narrower, tops, addresses] = read(
    exported("skos", "--base-iri", "https://example.org/topics"),
    `from rdflib import RDF, SKOS, Graph
     graph = Graph().parse(path, format="turtle")
     name = lambda concept: graph.value(concept, SKOS.prefLabel)
     concepts = list(graph.subjects(RDF.type, SKOS.Concept))
     pairs = lambda link: [[name(a), name(b)] for a, b in graph.subject_objects(link)]
     tops = [name(top) for top in graph.objects(None, SKOS.hasTopConcept)]
     [[name(it) for it in concepts], pairs(SKOS.broader), pairs(SKOS.narrower), tops, concepts]`,
  );
  sameItems(names, labels(concepts));
  sameItems(narrower, links);
  sameItems(
    broader.map((pair) => pair.toReversed()),
    links,
  );
  sameItems(tops, labels(concepts.filter((node) => node.parents.length === 0)));
  assert.ok(addresses.every((address) => address.startsWith("https://example.org/topics/")));
});

test("GraphML", () => {
  const edges = read(
    exported("graphml"),
    `import networkx
     graph = networkx.read_graphml(path)
     [[graph.nodes[a]["label"], graph.nodes[b]["label"]] for a, b in graph.edges]`,
  );
  sameItems(edges, links);
});

const captions = nodes.map((node) => `${node.label} (${node.documents.length})`);

test("DOT", () => {
  const { objects, edges } = JSON.parse(run("dot", ["-Tjson", exported("dot")]));
  const drawn = objects.map((node) => node._ldraw_.find((step) => step.op === "T").text);
  sameItems(drawn, captions);
  assert.equal(edges.length, links.length);
});

test("Markdown", () => {
  const items = read(
    exported("markdown"),
    `from markdown_it import MarkdownIt
     tokens = MarkdownIt("commonmark", {"maxNesting": 99}).parse(open(path, encoding="utf-8").read())
     [[[part.type, part.content] for part in it.children] for it in tokens if it.children][1:]`,
  );
  assert.ok(items.every((parts) => parts.length === 1 && parts[0][0] === "text"));
  const texts = items.map((parts) => parts[0][1].replace(", see above", ""));
  sameItems([...new Set(texts)], captions);
});

test("SVG has real text and nothing that runs", () => {
  const elements = (...flags) =>
    read(
      exported("svg", ...flags),
      `from xml.etree import ElementTree
       [[it.tag.split("}")[1], it.text] for it in ElementTree.parse(path).iter()]`,
    );
  const names = (all) => all.filter((_, at) => all[at - 1]?.[0] === "circle");
  const all = elements("--levels", "99");
  const tags = ["svg", "title", "rect", "g", "path", "circle", "text"];
  sameItems([...new Set(all.map(([tag]) => tag))], tags);
  const fitted = names(elements()).length;
  assert.ok(fitted > 20 && fitted < 72 && fitted < nodes.length, `${fitted} of ${nodes.length}`);
  sameItems(
    names(all).map(([, text]) => text),
    labels(nodes),
  );
  const branch = elements("--concept", HOSTILE[0], "--levels", "2");
  assert.deepEqual(
    names(branch).map(([, text]) => text),
    HOSTILE.slice(0, 2),
  );
});

test("the HTML file holds the documents' text only on request", () => {
  const opening = rows[0].text.slice(0, 60);
  assert.ok(!readFileSync(exported("html"), "utf8").includes(opening));
  assert.ok(readFileSync(exported("html", "--include", "text"), "utf8").includes(opening));
});

scenario("the HTML file is browsed from disk", async ({ page, assertAccessible }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  page.on("dialog", () => assert.fail("a label ran as a script"));
  await page.goto(pathToFileURL(exported("html", "--include", "text", "--title", HOSTILE[1])).href);
  assert.equal(await page.getByRole("heading", { level: 1 }).textContent(), HOSTILE[1]);
  for (const label of HOSTILE) await page.getByRole("button", { name: label }).click();
  await page.getByRole("searchbox").fill("insulin");
  await page.getByRole("button", { name: "insulin" }).first().click();
  await page.getByRole("heading", { name: "insulin" }).waitFor();
  await page.locator("summary").first().click();
  assert.match(await page.locator("mark").first().textContent(), /insulin/i);
  await assertAccessible();
  assert.equal(requests.length, 1);
});

test("a saved project gives the same hierarchy, and flags override its settings", () => {
  const expected = readFileSync(exported("json", "--save-project", "saved.topicary"), "utf8");
  assert.equal(build("saved.topicary", "--format", "json"), expected);
  const input = readFileSync(at("saved.topicary"));
  assert.equal(topicary(["build", "-", "--format", "json"], { input }), expected);
  assert.notEqual(build("saved.topicary", "--format", "json", "--max-terms", "5"), expected);
  assert.equal(topicary(["read", at("saved.topicary")]), topicary(["read", at("rows.csv")]));
});

test("a thesaurus merges and hides, and is written back", () => {
  const thesaurus = "label\treplace by\r\nmeasles\tpolio\r\ninsulin\t\r\n";
  writeFileSync(at("thesaurus.txt"), thesaurus);
  const input = ["rows.csv", "--method", "terms", "--thesaurus", "thesaurus.txt"];
  const edited = JSON.parse(build(...input, "--format", "json")).nodes;
  assert.ok(edited.find((node) => node.label === "polio").aliases.includes("measles"));
  assert.ok(!labels(edited).includes("insulin"));
  assert.equal(build(...input, "--format", "thesaurus"), thesaurus);
});

test("no mistake costs a file", () => {
  const newer = '{"format":"topicary-project","version":99}\n';
  writeFileSync(at("newer.topicary"), newer);
  writeFileSync(at("kept.ttl"), "kept");
  const before = readdirSync(folder);
  assert.throws(() => build("newer.topicary"), /newer Topicary/);
  assert.throws(() => build("rows.csv", "--save-project", "newer.topicary"), /newer Topicary/);
  assert.throws(() => build("rows.csv", "--save-project", "rows.csv"), /not a Topicary project/);
  assert.throws(() => build("rows.csv", "-o", "rows.csv"), /is an input/);
  assert.throws(() => build("rows.csv", "-o", "kept.ttl", "--base-iri", "a b"), /cannot start/);
  assert.equal(readFileSync(at("newer.topicary"), "utf8"), newer);
  assert.equal(readFileSync(at("kept.ttl"), "utf8"), "kept");
  assert.deepEqual(readdirSync(folder), before);
});
