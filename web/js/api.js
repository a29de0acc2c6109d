// The JavaScript API in a browser.
import { startWorker } from "./assets.js";
import { buildWith } from "./build.js";

export const build = buildWith(startWorker);
