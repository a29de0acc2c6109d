import assert from "node:assert/strict";
import { cpSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { host } from "../harness/host.js";
import { collection, scenario, scratch, toJsonl } from "../harness/index.js";
import { ROOT, run } from "../harness/programs.js";
import { assertStandsAlone } from "./standing-alone.js";

const tool = (name) => join(ROOT, "node_modules/.bin", name);
const documents = toJsonl(collection());

const packed = scratch();
const tarball = join(
  packed,
  run("npm", ["pack", "--silent", join(ROOT, "target/npm")], { cwd: packed }).trim(),
);

/** A new project with the tarball, the named examples and nothing of the checkout. */
function project(examples, ...packages) {
  const cwd = scratch({
    "package.json": '{ "type": "module" }',
    "public/documents.jsonl": documents,
  });
  run("npm", ["install", "--no-audit", "--no-fund", tarball, ...packages], { cwd });
  for (const [name, example] of Object.entries(examples)) {
    cpSync(join(ROOT, "docs/examples", example), join(cwd, name));
  }
  return cwd;
}

// Awaited between tests, this would let the runner close the browser too early.
const root = project({ "index.html": "bundler.html" }, "vite");
const vite = await import(createRequire(join(root, "any.js")).resolve("vite"));
writeFileSync(
  join(root, "api.html"),
  `<script type="module">
    import { build } from "topicary";
    const options = { onWarning: console.error };
    build([await (await fetch("documents.jsonl")).blob()], options).then((built) => (window.built = built));
  </script>`,
);

test("publint has no complaint", () => {
  run(tool("publint"), ["--strict", tarball], { stdio: "inherit" });
});

test("plain Node builds a hierarchy", () => {
  const cwd = project({ "main.mjs": "node.mjs" });
  const menu = run("node", ["main.mjs", "public/documents.jsonl"], { cwd });
  assert.match(menu, /^(.+ \(\d+\)\n){5,}$/);
});

test("Node builds with the package's own model", () => {
  const cwd = project({});
  const source = `
    import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { build } from "topicary";
    const files = [new File([readFileSync("public/documents.jsonl")], "documents.jsonl")];
    const built = await build(files, { onWarning: assert.fail });
    assert.notDeepEqual(built, await build(files, { meaning: false }));`;
  writeFileSync(join(cwd, "main.mjs"), source);
  run("node", ["main.mjs"], { cwd });
});

test("TypeScript checks calls and events against the types", () => {
  const cwd = project({});
  const source = `
    import { build } from "topicary";
    import "topicary/element";
    export const label: string = (await build(["text"], { method: "terms" })).nodes[0].label;
    // @ts-expect-error
    build([], { method: "magic" });
    const view = document.createElement("topicary-view");
    view.addEventListener("topicary-select", ({ detail }) => detail.documents.join());
    // @ts-expect-error
    view.theme = "pink";`;
  writeFileSync(join(cwd, "main.ts"), source);
  run(tool("tsc"), ["--noEmit", "--strict", "--module", "nodenext", "main.ts"], {
    cwd,
    stdio: "inherit",
  });
});

async function assertBothWork(stage, url) {
  const { page } = stage;
  await assertStandsAlone(stage, url);
  await page.goto(`${url}api.html`);
  await page.waitForFunction(() => window.built?.nodes.length > 5);
}

scenario("Vite's build of the element and the API works from a sub-path", async (stage) => {
  const input = ["index.html", "api.html"].map((name) => join(root, name));
  await vite.build({ root, base: "./", logLevel: "warn", build: { rollupOptions: { input } } });
  const { origin } = await host(stage.t, { mounts: { "/app/": join(root, "dist") } });
  await assertBothWork(stage, `${origin}/app/`);
});

scenario(
  "Vite's development server needs no setting",
  { expectedErrors: [/favicon/] },
  async (stage) => {
    const server = await vite.createServer({
      root,
      logLevel: "warn",
      server: { host: "127.0.0.1", port: 0 },
    });
    stage.t.after(() => server.close());
    await assertBothWork(stage, (await server.listen()).resolvedUrls.local[0]);
  },
);
