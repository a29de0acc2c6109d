// The JavaScript API in Node.
import urls from "./asset-urls.js";
import { buildWith } from "./build.js";
import { Thread } from "./thread.js";

export const build = buildWith((name) => new Thread(urls[name], { name: JSON.stringify(urls) }));
