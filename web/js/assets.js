// The one way to the site's own files, wherever a host or a bundler has put them.
import urls from "./asset-urls.js";
import { watchLifeline } from "./lifeline.js";

/** @param {string} name A path in the site, such as `tables/english.tsv`. */
export const assetUrl = (name) => urls[name];

/** @type {Record<string, string>} */
const shims = {};

/** @param {string} name A script of web/js/ whose name ends in `-worker.js`. */
export function startWorker(name) {
  const url = assetUrl(name);
  // A worker cannot start from another origin, but a blob of this one can import it.
  const script = new URL(url).origin === self.origin ? url : (shims[name] ??= importing(url));
  const worker = new Worker(script, { type: "module", name: JSON.stringify(urls) });
  if (name === "engine-worker.js") watchLifeline(worker);
  return worker;
}

/** @param {string} url */
function importing(url) {
  const source = `import ${JSON.stringify(url)};`;
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
