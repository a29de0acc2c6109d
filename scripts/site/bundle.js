// Makes each of the site's scripts one self-contained file, which any bundler can copy as it is.
import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build, transform } from "esbuild";
import { filesIn } from "./files.js";

const ENTRIES = ["api.js", "node.js", "node-thread.js"];
/** As in the message of web/js/page-module.js. The styles get the prefixes that these need. */
const OLDEST = ["chrome123", "firefox122", "safari17.5", "ios17.5"];
/** A browser that is too old must still be able to run the element's script, which tells it so. */
const ELEMENT_SYNTAX = "es2020";
const ON_DEMAND = /\.wasm$|^tables\/|^models\/english|\.(jsonl|csv)$|^licenses\.txt$/;

/**
 * Replaces the modules that Trunk has copied and generated in `site` by their bundles.
 * @param {string} site
 * @param {boolean} minify
 */
export async function bundle(site, minify) {
  const workers = (await filesIn("web/js")).filter((name) => name.endsWith("-worker.js"));
  const assets = [...workers, ...(await filesIn(site)).filter((name) => ON_DEMAND.test(name))];
  const generated = { "asset-urls.js": urlList(assets), "styles.js": await styles(minify) };

  /** @type {(names: string[], options?: import("esbuild").BuildOptions) => Promise<import("esbuild").OutputFile[]>} */
  const bundles = async (names, options) => {
    const entryPoints = names.map((name) => join(site, name));
    const settings = { bundle: true, write: false, allowOverwrite: true, outdir: site, minify };
    const result = await build({
      ...settings,
      format: "esm",
      external: ["node:*"],
      entryPoints,
      ...options,
    });
    return result.outputFiles ?? [];
  };
  const plugins = [swap(generated)];
  const outputs = [
    ...(await bundles(workers, { plugins: [swap({ "release.js": await release(site, assets) })] })),
    ...(await bundles(ENTRIES, { plugins })),
    ...(await bundles(["topicary.js"], { plugins, target: ELEMENT_SYNTAX })),
  ];

  for (const name of await filesIn(site)) {
    if (/\.(js|ts)$/.test(name)) await rm(join(site, name));
  }
  for (const folder of ["meaning", "projects"]) await rm(join(site, folder), { recursive: true });
  for (const { path, contents } of outputs) await writeFile(path, contents);
}

/** @param {string[]} assets */
function urlList(assets) {
  const entries = assets.map((name) => `"${name}": new URL("./${name}", import.meta.url).href`);
  return `export default { ${entries.join(", ")} };`;
}

/** @type {(site: string, assets: string[]) => Promise<string>} */
async function release(site, assets) {
  const hash = createHash("sha256");
  for (const name of assets.filter((name) => /\.wasm$|^tables\/|files\.json$/.test(name))) {
    hash.update(await readFile(join(site, name)));
  }
  return `export default "${hash.digest("hex")}";`;
}

/** @param {boolean} minify */
async function styles(minify) {
  const names = await filesIn("web/styles");
  const sheets = await Promise.all(names.map((name) => readFile(join("web/styles", name), "utf8")));
  const { code } = await transform(sheets.join("\n"), { loader: "css", target: OLDEST, minify });
  return `export default ${JSON.stringify(code)};`;
}

/**
 * Puts generated source in the place of the modules with these names.
 * @param {Record<string, string>} sources
 * @returns {import("esbuild").Plugin}
 */
function swap(sources) {
  return {
    name: "generated",
    setup({ onLoad }) {
      onLoad({ filter: /\.js$/ }, ({ path }) => ({ contents: sources[basename(path)] }));
    },
  };
}
