import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  collection,
  idle,
  openWith,
  scenario,
  scratch,
  toJsonl,
  topicary,
} from "../harness/index.js";

const FILES = { "papers.jsonl": toJsonl(collection({ size: 300 })) };

async function shown(bench, download) {
  const path = await bench.exported(download, "Concepts with documents as JSON");
  return JSON.parse(readFileSync(path, "utf8")).nodes;
}

scenario("every kind of edit applies, and the command makes the same of them", async (tools) => {
  const { download, assertAccessible } = tools;
  const bench = await openWith(tools, FILES);
  await bench.edit("polio", "Rename", { name: "<b>Poliomyelitis</b>" });
  await bench.edit("measles", "Merge", { other: "antibody" });
  await bench.edit("insulin", "Hide");
  await bench.edit("violin", "Add a concept", { name: "Strings", check: [/At the top level/] });
  await tools.page.getByRole("heading", { name: "Strings" }).waitFor();
  await bench.edit("violin", "Move", { other: "Strings" });
  await bench.edit("cello", "Add a parent", { other: "Strings" });
  await bench.edit("cello", "Remove a parent", { check: ["orchestra"] });

  const nodes = await shown(bench, download);
  const named = (label) => nodes.find((node) => node.label === label);
  assert.ok(named("<b>Poliomyelitis</b>").aliases.includes("polio"));
  assert.ok(named("antibody").aliases.includes("measles"));
  assert.equal(named("insulin"), undefined);
  assert.deepEqual(named("violin").parents, [named("Strings").id]);
  assert.ok(named("cello").parents.includes(named("Strings").id));
  assert.ok(!named("cello").parents.includes(named("orchestra").id));
  const strings = new Set([...named("violin").documents, ...named("cello").documents]);
  assert.deepEqual(new Set(named("Strings").documents), strings);

  await bench.button("Edits").click();
  await assertAccessible();
  const edits = await download(() => bench.button("Export edits").click());
  const flags = ["--method", "terms", "--edits", edits, "--format", "json"];
  const input = join(scratch(FILES), "papers.jsonl");
  assert.deepEqual(JSON.parse(topicary(["build", input, ...flags])).nodes, nodes);
});

scenario("an edit that would make a cycle is refused with the reason", async (tools) => {
  const bench = await openWith(tools, FILES);
  await bench.propose("vaccine", "Move", { other: "polio" });
  await bench.dialog.getByText(/cycle: “polio” already stands under “vaccine”/).waitFor();
  await tools.assertAccessible();
  await bench.close();
  assert.deepEqual(await bench.edits(), []);
});

scenario("edits are made, undone and redone by keyboard", async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, FILES);

  const focused = (selector) => bench.dialog.locator(`${selector}:focus`).waitFor();
  const submit = async () => {
    await page.keyboard.press("Enter");
    await bench.dialog.waitFor({ state: "detached" });
  };
  await bench.select("polio");
  await bench.button("Edit").focus();
  await page.keyboard.press("F2");
  await focused(".input");
  await page.keyboard.type("Salk");
  await submit();
  await bench.selected("Salk");
  await page.keyboard.press("Control+z");
  await bench.selected("polio");
  await page.getByText("Undone: Rename “polio” to “Salk”.").waitFor();
  await page.keyboard.press("Control+Shift+z");
  await bench.selected("Salk");

  await page.keyboard.press("F2");
  await focused(".input");
  for (const key of ["Shift+Tab", "ArrowRight", "Tab"]) {
    await page.keyboard.press(key);
    await idle(page);
  }
  await page.keyboard.type("measles");
  await page.getByRole("option", { name: /^measles/, selected: true }).waitFor();
  await page.keyboard.press("Enter");
  await focused(".is-primary");
  await submit();
  await bench.selected("measles");

  await page.locator(".menu-item.is-open").last().focus();
  await page.keyboard.press("Delete");
  await focused(".is-primary");
  await submit();
  await page.getByRole("menuitem", { name: /^measles/ }).waitFor({ state: "detached" });
  await page.locator("[role=menuitem]:focus").waitFor();
  assert.deepEqual(await bench.edits(), [
    "Rename “polio” to “Salk”",
    "Merge “Salk” into “measles”",
    "Hide “measles”",
  ]);
});

scenario(
  "an edit that no longer applies is shown, and applies again when it can",
  async (tools) => {
    const { page } = tools;
    const bench = await openWith(tools, FILES);
    const stopWords = async (words) => {
      await bench.button("Settings").click();
      await bench.dialog.getByLabel("Stop words").fill(words);
      await bench.button("Apply").click();
    };
    await bench.edit("polio", "Rename", { name: "Salk" });
    await stopWords("polio");
    await page.getByText("1 edit cannot apply to this hierarchy.").waitFor();
    assert.match((await bench.edits())[0], /Does not apply. “polio” is not a concept/);
    await stopWords("");
    await page.getByText("1 edit cannot apply").waitFor({ state: "detached" });
    await bench.select("Salk");
  },
);

scenario("a thesaurus is imported, undone as one step and exported", async (tools) => {
  const bench = await openWith(tools, FILES);
  const thesaurus = "label\treplace by\r\nmeasles\tpolio\r\ninsulin\t\r\nunheard of\tpolio\r\n";
  const folder = scratch({ "thesaurus.txt": thesaurus, "other.txt": "a,b\n1,2\n" });
  const choose = (name) => bench.dialog.locator("[type=file]").setInputFiles(join(folder, name));
  await bench.button("Edits").click();
  await choose("other.txt");
  await bench.dialog.getByText("A thesaurus needs a row that names its columns").waitFor();
  await choose("thesaurus.txt");
  await bench.dialog.getByText("3 edits, of which 1 cannot apply").waitFor();
  const path = await tools.download(() => bench.button("Export as a thesaurus").click());
  assert.equal(readFileSync(path, "utf8"), thesaurus);
  await bench.button("Remove edit 3").click();
  await bench.dialog.getByText("2 edits, applied").waitFor();
  await bench.button("Undo", bench.dialog).click();
  await bench.dialog.getByText("3 edits").waitFor();
  await bench.button("Undo", bench.dialog).click();
  await bench.dialog.getByText("No edits yet").waitFor();
});

scenario("the page's exports are the command's, and a selection narrows them", async (tools) => {
  const { download } = tools;
  const bench = await openWith(tools, FILES);
  const input = [join(scratch(FILES), "papers.jsonl"), "--method", "terms", "--title", "papers"];
  const assertSame = async (name, ...flags) => {
    const path = await download(() => bench.button(name).click());
    const expected = topicary(["build", ...input, "--format", ...flags], { encoding: "buffer" });
    assert.ok(readFileSync(path).equals(expected), name);
  };
  await bench.select("vaccine");
  await bench.button("Export").click();
  await tools.assertAccessible();
  await assertSame("Your rows as XLSX", "xlsx");
  await assertSame("Your rows as CSV", "rows-csv");
  await assertSame("Records by concept as CSV", "pairs-csv");
  await assertSame("Figure as SVG", "svg");
  await assertSame("Graph as GraphML", "graphml");
  await assertSame("Graph as DOT", "dot");
  await assertSame("Concepts as CSV", "csv");
  await assertSame("Concepts as Markdown", "markdown");
  await assertSame("Taxonomy as SKOS", "skos");
  await assertSame("Concepts with documents as HTML", "html");
  await bench.dialog.getByLabel("Include the documents' text").check();
  await assertSame("Concepts with documents as HTML", "html", "--include", "text");
  await bench.dialog.getByLabel("Only “vaccine”").check();
  await assertSame("References as RIS", "ris", "--concept", "vaccine");

  const svg = readFileSync(await download(() => bench.button("Figure as SVG").click()), "utf8");
  assert.ok(svg.includes(">polio<") && !svg.includes(">violin<"));
  const png = readFileSync(await download(() => bench.button("Figure as PNG").click()));
  assert.equal(png.toString("latin1", 1, 4), "PNG");
  assert.equal(png.readUInt32BE(16), 3 * Number(svg.match(/width="(\d+)"/)[1]));
});
