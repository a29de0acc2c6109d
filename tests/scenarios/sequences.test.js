// Seeded sequences of what a user does to projects, against a simple model.
import assert from "node:assert/strict";
import { seeded } from "../harness/collection.js";
import { collection, eventually, scenario, toJsonl, workbench } from "../harness/index.js";
import { storedProjects } from "../harness/storage.js";

const STEPS = 40;
/** Their sizes add up differently for each set of them. The last two are namesakes. */
const FILES = [30, 60, 120, 15].map((size, at) => ({
  name: `${"abcc"[at]}.jsonl`,
  size,
  content: toJsonl(collection({ size, seed: at + 1 })),
}));

class Model {
  /** Each with its `sources` and `edits`, the latest changed first. */
  projects = [];
  open = undefined;
  earlier = [];
  undone = [];

  show(project) {
    Object.assign(this, { open: project, earlier: [], undone: [] });
  }

  get work() {
    return { sources: this.open.sources, edits: this.open.edits };
  }

  write(work) {
    Object.assign(this.open, work);
    this.projects = [this.open, ...this.projects.filter((other) => other !== this.open)];
  }

  change(work) {
    this.earlier.push(this.work);
    this.undone = [];
    this.write(work);
  }

  add(file) {
    if (!this.open) {
      this.show({ edits: [] });
      return this.write({ sources: [{ ...file, path: file.name }] });
    }
    const { sources } = this.open;
    if (sources.some(({ content }) => content === file.content)) return;
    const isTaken = sources.some(({ path }) => path === file.name);
    const path = isTaken ? file.name.replace(".", " (2).") : file.name;
    this.change({ sources: [...sources, { ...file, path }] });
  }

  undo() {
    this.undone.push(this.work);
    this.write(this.earlier.pop() ?? { edits: this.open.edits.slice(0, -1) });
  }

  redo() {
    this.earlier.push(this.work);
    this.write(this.undone.pop());
  }
}

/** Each move, with whether it can be made now. */
function moves({ page, drop }, bench, model, pick, step) {
  const { open, projects } = model;
  const add = async () => {
    const file = pick(FILES);
    const isKnown = open?.sources.some(({ content }) => content === file.content);
    await drop({ [file.name]: file.content });
    if (isKnown) await page.getByText("in this project already").waitFor();
    model.add(file);
  };
  const remove = async () => {
    const gone = pick(open.sources);
    await bench.button("Sources").click();
    await bench.button(`Remove ${gone.path}`).click();
    await bench.close();
    model.change({ sources: open.sources.filter((source) => source !== gone) });
  };
  const edit = async () => {
    await bench.button("Edits").click();
    await bench.button("Add a concept").click();
    await bench.dialog.getByRole("textbox").first().fill(`Shelf ${step}`);
    await bench.button("Add a concept").click();
    await bench.selected(`Shelf ${step}`);
    await bench.button("All documents").first().click();
    model.change({ edits: [...open.edits, `Shelf ${step}`] });
  };
  const press = (name, follow) => () =>
    bench.button(name, page.locator(".header")).click().then(follow);
  const look = async () => {
    await bench.search("medicine");
    await bench.button("Clear the search").click();
  };
  const reopen = async () => {
    const project = pick(projects);
    await bench.projects.nth(projects.indexOf(project)).click();
    model.show(project);
  };
  const discard = async () => {
    const [at] = pick([...projects.entries()]);
    await page
      .getByRole("button", { name: /^Delete / })
      .nth(at)
      .click();
    await bench.button("Delete").click();
    projects.splice(at, 1);
  };
  const hasDocuments = open?.sources.length > 0;
  return [
    [add, true],
    [add, true],
    [remove, hasDocuments],
    [edit, hasDocuments],
    [look, hasDocuments],
    [press("Undo", () => model.undo()), open && model.earlier.length + open.edits.length > 0],
    [press("Redo", () => model.redo()), model.undone.length > 0],
    [() => page.reload().then(() => model.show(open)), true],
    [() => bench.closeProject().then(() => model.show(undefined)), open],
    [reopen, !open && projects.length > 0],
    [reopen, !open && projects.length > 0],
    [discard, !open && projects.length > 1],
  ].flatMap(([move, isPossible]) => (isPossible ? [move] : []));
}

async function assertAgree(page, bench, { open, projects }) {
  const size = open?.sources.reduce((sum, source) => sum + source.size, 0);
  if (!open) {
    await page.locator(".welcome").waitFor();
    await eventually(() => bench.projects.count(), projects.length);
  } else if (size === 0) {
    await page.getByText("This project has no documents").waitFor();
  } else {
    await eventually(bench.total, new RegExp(`\\D${size} documents`));
    await bench.ready();
    const shelves = () => page.locator(".menu-label", { hasText: /^Shelf/ }).allTextContents();
    await eventually(async () => (await shelves()).sort(), open.edits.toSorted());
  }
  if (open) await bench.saved();

  const stored = (await storedProjects(page)).sort((a, b) => b.saved - a.saved);
  assert.deepEqual(
    stored.map(({ header, texts }) => {
      const { sources, edits, settings } = JSON.parse(header);
      const added = edits.filter(({ edit }) => edit === "add");
      const names = added.map(({ concept }) => concept.label ?? concept);
      return [sources.map(({ path }) => path), texts, names, settings.query];
    }),
    projects.map(({ sources, edits }) => [
      sources.map(({ path }) => path),
      sources.map(({ content }) => content),
      edits,
      "",
    ]),
  );
}

for (const seed of [1, 2]) {
  scenario(`random work on projects agrees with a simple model (seed ${seed})`, async (tools) => {
    const [bench, model, random] = [workbench(tools.page), new Model(), seeded(seed)];
    const pick = (list) => list[Math.floor(random() * list.length)];
    await tools.open();
    for (let step = 0; step < STEPS; step += 1) {
      await pick(moves(tools, bench, model, pick, step))();
      await assertAgree(tools.page, bench, model);
    }
  });
}
