import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { toDocx, toPdf, toZip } from "../harness/documents.js";
import { menuItem } from "../harness/embedding.js";
import { firefox } from "../harness/webdriver.js";
import { DIST, host } from "../harness/host.js";
import { collection, idle, scenario, scratch, toJsonl, view } from "../harness/index.js";

const PAPERS = { "papers.jsonl": toJsonl(collection({ size: 120, seed: 1 })) };
const modulesAskedOf = (site) =>
  new Set(site.requests.flatMap(({ url }) => url.match(/(?<=topicary-)(office|pdf|words)/g) ?? []));

/** Opens the Sources panel, and returns the ways around it. */
async function sources(page, { inMidBuild = false } = {}) {
  // The button moves when the build ends.
  if (!inMidBuild) await view(page).ready();
  await page.getByRole("button", { name: "Sources" }).click();
  const panel = page.getByRole("dialog", { name: "Sources" });
  const row = (path) =>
    panel.getByRole("listitem").filter({ has: page.getByText(path, { exact: true }) });
  return {
    panel,
    row,
    shows: (path, text) => row(path).getByText(text).first().waitFor(),
    async unfold(path) {
      await view(page).ready();
      await row(path).getByRole("button", { expanded: false }).first().click();
      await idle(page);
    },
  };
}

/** Serves one of the site's scripts with this code before it. */
const prefix = (site, name, code) =>
  site.replies.set(name, `${code}\n${readFileSync(join(DIST, name), "utf8")}`);

scenario(
  "each file has a status, a reason and its text",
  async ({ page, site, open, drop, assertAccessible }) => {
    await open();
    await drop({ ...PAPERS, "empty.txt": "", "cut.jsonl": '{"text":"Whole."}\n{"text":"Cu' });
    await menuItem(page).waitFor();
    assert.deepEqual(modulesAskedOf(site), new Set(), "light files need no other module");

    const inner = {
      "a.pdf": toPdf(["Kilns are hot."]),
      "b.txt": "Clay.",
      "bad.docx": "no",
      ".DS_Store": "x",
    };
    await drop({ "report.docx": toDocx(["Glazes &amp; slips."]), "all.zip": toZip(inner) });
    const { panel, row, shows, unfold } = await sources(page);
    await panel.getByText("124 documents from 5 files.").waitFor();
    await shows("empty.txt", "The file is empty.");
    await shows("cut.jsonl", "Skipped line 2");
    await shows("all.zip", "partly read");
    await shows("all.zip/bad.docx", "not really DOCX");
    assert.equal(await panel.getByText(".DS_Store").count(), 0);
    await unfold("all.zip/a.pdf");
    await shows("all.zip/a.pdf", "Kilns are hot.");
    await unfold("report.docx");
    await shows("report.docx", "Glazes & slips.");
    await assertAccessible();

    site.replies.set(
      "reader-worker.js",
      "throw new Error('What was read once is not read again.')",
    );
    await row("cut.jsonl").getByRole("button", { name: "Remove" }).click();
    await panel.getByText("123 documents from 4 files.").waitFor();
  },
);

scenario(
  "of many small files, one that has gone fails alone",
  async ({ page, site, open, drop }) => {
    const texts = Array.from({ length: 150 }, (_, at) => [`${at}.txt`, `Kiln ${at} is hot.`]);
    const folder = scratch(Object.fromEntries(texts));
    let resolve;
    const isGone = new Promise((settle) => (resolve = settle));
    const engine = "topicary-worker_bg.wasm";
    site.replies.set(engine, () => isGone.then(() => readFileSync(join(DIST, engine))));
    // A stored copy would stand in for the file.
    await page.addInitScript(() =>
      Object.defineProperty(window, "indexedDB", { value: undefined }),
    );
    await open();
    await drop(texts.map(([name]) => join(folder, name)));
    const { panel, shows, unfold } = await sources(page, { inMidBuild: true });
    rmSync(join(folder, "10.txt"));
    resolve();
    await panel.getByText("149 documents from 150 files.").waitFor();
    await shows("10.txt", "It could not be opened");
    await unfold("11.txt");
    await shows("11.txt", "Kiln 11 is hot.");
  },
);

scenario("columns are chosen over a preview", async ({ page, open, drop, assertAccessible }) => {
  await open();
  await drop({
    ...PAPERS,
    "z.zip": toZip({ "u.csv": "Comment,Reply\nToo dear,Noted" }),
    "t.csv": "No;Date;Comment;Reply\n7;01/02/2024;Too slow;Sorry\n8;03/04/2024;Fine;Thanks\n",
  });
  const { panel, row, shows, unfold } = await sources(page);
  await shows("t.csv", "could have the day or the month first");
  await unfold("t.csv");
  await row("t.csv").getByLabel("Use Reply as").selectOption("Text");
  await idle(page);
  await row("t.csv").getByLabel("Use Comment as").selectOption("Title");
  await idle(page);
  await row("t.csv").getByLabel("Date order").selectOption({ index: 1 });
  await assertAccessible();
  await panel.getByRole("button", { name: "Read again" }).click();
  const taken = panel.getByRole("region", { name: "Text taken" });
  await taken.getByRole("heading", { name: "Too slow" }).waitFor();
  assert.equal(await taken.getByRole("paragraph").textContent(), "Sorry");
  await taken.getByText("2024-02-01").waitFor();
  await panel.getByRole("button", { name: "Next document" }).click();
  await taken.getByText("Thanks").waitFor();

  await unfold("z.zip/u.csv");
  await panel.getByLabel("Use Reply as").selectOption("Title");
  await panel.getByRole("button", { name: "Read again" }).click();
  await taken.getByRole("heading", { name: "Noted" }).waitFor();
});

scenario(
  "a doubt shows unasked, and the rows and the format can be corrected",
  async ({ page, open, drop, assertAccessible }) => {
    await open();
    await drop({
      ...PAPERS,
      "t.csv":
        "Ref,Problem\nT-0,This is only a test\nT-1,The kiln is cold again\nT-2,End of the list\n",
      "list.txt": "Too slow for me;a\nFine;b\n".repeat(10),
    });
    await page.getByRole("note").getByText("has 20 lines").waitFor();
    await page.getByRole("button", { name: "Check the files" }).click();
    const panel = page.getByRole("dialog", { name: "Sources" });
    const again = () => panel.getByRole("button", { name: "Read again" }).click();
    await panel.getByRole("button", { name: /^list.txt.*check it/ }).click();
    await idle(page);
    await panel.getByLabel("Read as").selectOption("CSV");
    await again();
    await panel.getByRole("button", { name: /^list.txt.*CSV · 20 documents/ }).waitFor();
    await page.locator(".workspace:not([inert])").getByText("143 documents").first().waitFor();

    await panel.getByRole("button", { name: /^t.csv/ }).click();
    await idle(page);
    await panel.getByText("Header and data rows").click();
    for (const label of ["Data from row", "Data to row"]) {
      await panel.getByLabel(label).fill("3");
      await panel.getByLabel(label).blur();
      await idle(page);
    }
    await panel.getByRole("row", { name: /^2 Left out/ }).waitFor();
    await assertAccessible();
    await again();
    await panel.getByRole("button", { name: /^t.csv.*CSV · 1 document/ }).waitFor();
    await panel.getByRole("region", { name: "Text taken" }).getByText("is cold again").waitFor();
  },
);

scenario("a survey is read by answer, or one question at a time", async ({ page, open, drop }) => {
  await open();
  await drop({
    ...PAPERS,
    "s.csv": `id,What went well?,What should change?
      7,The staff were very kind,Open earlier on the weekend
      8,Parking was easy to find,Put more chairs in the hall`,
  });
  const { panel, shows, unfold } = await sources(page);
  await unfold("s.csv");
  await panel.getByLabel("Each answer is a document").check();
  await panel.getByRole("button", { name: "Read again" }).click();
  await shows("s.csv", "4 documents");
  await view(page).ready();
  await panel.getByLabel("Analyse").selectOption("Only “What should change?”");
  await panel.getByRole("button", { name: "Read again" }).click();
  await shows("s.csv", "2 documents");
  const taken = panel.getByRole("region", { name: "Text taken" });
  await taken.getByRole("paragraph").getByText("Open earlier on the weekend").waitFor();
});

scenario("gzip and the attachments of mail are opened", async ({ page, open, drop }) => {
  const mail = [
    "Subject: Pots\nContent-Type: multipart/mixed; boundary=b\n",
    "\nSee the paper.",
    `Content-Disposition: attachment; filename=k.pdf\nContent-Transfer-Encoding: base64\n
${Buffer.from(toPdf(["Kilns are hot."])).toString("base64")}\n--b--\n`,
  ].join("\n--b\n");
  await open();
  await drop({
    "papers.jsonl.gz": gzipSync(PAPERS["papers.jsonl"]),
    "a.eml": mail,
    "all.zip": toZip({ "b.eml": mail }),
  });
  const { panel, shows, unfold } = await sources(page);
  await panel.getByText("124 documents from 3 files.").waitFor();
  for (const [path, text] of [
    ["a.eml", "See the paper."],
    ["all.zip/b.eml/k.pdf", "Kilns are hot."],
  ]) {
    await unfold(path);
    await shows(path, text);
  }
});

scenario("long documents are split, and a PDF joins its record", async ({ page, open, drop }) => {
  await open();
  await drop({
    ...PAPERS,
    "a.md": "# Clay\n\nDig it.\n\n# Glaze\n\nMix it.",
    "b.md": "# Kiln\n\nFire it.\n\n# Shop\n\nSell it.",
    "pots.pdf": toPdf(["Pots are old. doi:10.1000/pots", "They break."]),
    "pots.ris": "TY  - JOUR\nTI  - Pots\nDO  - 10.1000/pots\nER  -\n",
  });
  const { panel, shows, unfold } = await sources(page);
  await shows("pots.pdf", "Joined its record in pots.ris.");
  await unfold("a.md");
  await panel.getByLabel("One document is").selectOption("Each heading's section");
  await panel.getByLabel("Also for the 1 other file like it").check();
  await panel.getByRole("button", { name: "Read again" }).click();
  await shows("b.md", "2 documents");
  await unfold("pots.pdf");
  await panel.getByLabel("One document is").selectOption("Each page or slide");
  await panel.getByRole("button", { name: "Read again" }).click();
  await shows("pots.pdf", "2 documents");
});

scenario(
  "a file that panics or hangs its reader fails alone",
  async ({ page, site, open, drop }) => {
    // The faults are staged, and only the hanging file, known by its size, gets a short deadline.
    prefix(
      site,
      "reader-worker.js",
      `const unstaged = Blob.prototype.arrayBuffer;
     Blob.prototype.arrayBuffer = function () {
       if (this.size === 5) throw new WebAssembly.RuntimeError("unreachable");
       while (this.size === 1e6);
       return unstaged.call(this);
     };`,
    );
    prefix(
      site,
      "engine-worker.js",
      `const unstaged = setTimeout;
     self.setTimeout = (act, ms, ...rest) => unstaged(act, ms === 62_000 ? 500 : ms, ...rest);`,
    );
    await open();
    await drop({
      ...PAPERS,
      "1-panics.pdf": "%PDF-",
      "2-hangs.pdf": "%PDF-".padEnd(1e6),
      "3-sound.pdf": toPdf(["Kilns are hot."]),
    });
    await menuItem(page).waitFor();
    const { shows } = await sources(page);
    await shows("1-panics.pdf", "Its reader crashed");
    await shows("2-hangs.pdf", "stopped after 62 s");
    await shows("3-sound.pdf", "1 document");
  },
);

scenario(
  "a missing reader is named",
  { expectedErrors: [/404/] },
  async ({ page, site, open, drop }) => {
    site.replies.set("topicary-pdf_bg.wasm", { status: 404 });
    await open();
    await drop({ ...PAPERS, "a.pdf": toPdf(["Kilns are hot."]) });
    await menuItem(page).waitFor();
    await page.getByText("topicary-pdf_bg.wasm is missing").waitFor();
  },
);

scenario(
  "Chinese words are found with a dictionary that loads on demand",
  async ({ page, site, open, drop }) => {
    const topics = [
      ["经济", "银行", "市场", "投资"],
      ["足球", "比赛", "教练", "冠军"],
    ];
    const records = Array.from({ length: 60 }, (_, id) => {
      const [general, ...specific] = topics[id % 2];
      return { id, text: `这是${general}的${specific[id % 3]}，第${id}。` };
    });
    await open();
    await drop({ "news.jsonl": toJsonl(records) });
    await page
      .getByRole("menuitem", { name: /^(足球|比赛)/ })
      .first()
      .waitFor();
    assert.deepEqual(modulesAskedOf(site), new Set(["words"]));
  },
);

test("the heavy readers also start in Firefox and in Node", async (t) => {
  /** Runs in both, so it names nothing outside itself. */
  async function textsRead(script, files) {
    const { build } = await import(script);
    const inputs = Object.entries(files).map(([name, content]) => new File([content], name));
    const { documents } = await build(inputs, { method: "terms", include: "text" });
    return documents.map(({ text }) => text).sort();
  }
  const files = { "a.pdf": toPdf(["Kilns are hot."]), "b.html": "<nav>Home</nav><p>Clay is wet." };
  const expected = ["Clay is wet.", "Kilns are hot."];
  assert.deepEqual(await textsRead(join(DIST, "node.js"), files), expected);

  const [site, browser] = await Promise.all([host(t), firefox(t)]);
  site.replies.set("blank.html", "<!doctype html>");
  await browser.goto(`${site.url}blank.html`);
  assert.deepEqual(await browser.evaluate(textsRead, `${site.url}api.js`, files), expected);
});
