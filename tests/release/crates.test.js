import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { collection, toJsonl } from "../harness/collection.js";
import { ROOT, run, scratch } from "../harness/programs.js";

const LIBRARIES = ["core", "encoder", "formats", "models", "session", "word-breaks"].map(
  (name) => `topicary-${name}`,
);
const REGISTRY_LIMIT = 10 * 2 ** 20;
// A packaged crate lacks the workspace's profiles, and an unoptimised encoder takes minutes.
const QUICK_ENCODER = ["opt-level=3", "debug-assertions=false", "overflow-checks=false"].map(
  (setting) => `--config=profile.dev.package.topicary-encoder.${setting}`,
);

// One unoptimised target folder serves every build here: they prove packaging, not speed.
const outside = scratch();
const env = { ...process.env, CARGO_TARGET_DIR: join(outside, "target") };
const cargo = (args, cwd = outside) =>
  run("cargo", ["--quiet", ...args], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });

function assertInstalls(...source) {
  const root = scratch();
  cargo(["install", "--debug", ...QUICK_ENCODER, "--root", root, ...source]);
  const [program, cache, models] = [join(root, "bin/topicary"), scratch(), scratch()];
  const build = (flags, XDG_CACHE_HOME) =>
    run(program, ["build", "-", "--format=json", ...flags], {
      input: toJsonl(collection()),
      cwd: outside,
      // It can fetch nothing from this address.
      env: { ...env, XDG_CACHE_HOME, HF_ENDPOINT: "none:" },
    });
  run(program, ["models", "--output", models], { env: { ...env, XDG_CACHE_HOME: cache } });
  const withModel = build([], cache);
  assert.match(withModel, /vaccine/i);
  assert.notEqual(withModel, build(["--meaning=off"], cache));
  assert.equal(build(["--model", models], scratch()), withModel);
  assert.equal(build(["--model", join(ROOT, "target/models")], scratch()), withModel);
}

test("cargo installs the last commit from a git address, which fetches its model once", () => {
  assertInstalls("--locked", "--git", pathToFileURL(ROOT).href, "topicary");
});

test("the packaged crates", async (t) => {
  const names = [...LIBRARIES, "topicary"];
  cargo(["package", "--no-verify", "--allow-dirty", ...names.map((name) => `-p${name}`)], ROOT);
  const packed = join(outside, "target/package");
  const folders = {};
  for (const file of readdirSync(packed).filter((file) => file.endsWith(".crate"))) {
    assert.ok(statSync(join(packed, file)).size < REGISTRY_LIMIT, `${file} is too large`);
    run("tar", ["xzf", join(packed, file)], { cwd: outside });
    const folder = join(outside, file.replace(".crate", ""));
    assert.match(readFileSync(join(folder, "LICENSE-MIT"), "utf8"), /Permission is hereby/);
    folders[file.replace(/-\d.*/, "")] = folder;
  }
  const patches = LIBRARIES.map(
    (name) => `--config=patch.crates-io.${name}.path="${folders[name]}"`,
  );

  await t.test("install the command", () => assertInstalls("--path", folders.topicary, ...patches));

  await t.test("run their READMEs' examples in a new project", () => {
    const example = (name) =>
      /```rust\n(.*?)```/s.exec(readFileSync(join(folders[name], "README.md"), "utf8"))[1];
    const program = (name) => `fn main() { (|| { ${example(name)} })().unwrap() }`;
    const project = scratch({
      "Cargo.toml": `package = { name = "stranger", edition = "2024" }
        dependencies = { topicary-core = "*", topicary-formats = "*" }`,
      "src/bin/building.rs": program("topicary-core"),
      "src/bin/files.rs": program("topicary-formats"),
    });
    for (const name of ["building", "files"]) cargo(["run", "--bin", name, ...patches], project);
  });
});
