export { scenario } from "./scenario.js";
export { collection, GROWING, GROWING_NAME, toCsv, toJsonl } from "./collection.js";
export { idle } from "./engine.js";
export { python, scratch, topicary } from "./programs.js";
export { engines, eventually, view } from "./view.js";
export { openWith, workbench } from "./workbench.js";
