// What all the elements of a page share: the components' wasm module, their style sheet and idle views.
import { loadWasm } from "./load-wasm.js";
import styles from "./styles.js";
import init, { View } from "./topicary-web.js";

const FILE = "topicary-web_bg.wasm";

export const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(styles);

/** @type {Promise<unknown> | undefined} */
let loading;

/** Loads the module once. After a failure, whose message names the cause, it tries again. */
export function loadPageModule() {
  return (loading ??= loadWasm(FILE, init).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

/** @typedef {{ root: HTMLElement, view: View }} Mounted */

/** @type {Mounted[]} web/src/embedding/view.rs says why they are kept. */
const idle = [];

export function newRoot() {
  return Object.assign(document.createElement("div"), { className: "root" });
}

/** @returns {Mounted} */
export function borrowView() {
  const root = newRoot();
  return idle.pop() ?? { root, view: new View(root) };
}

/** @param {Mounted} mounted */
export function returnView(mounted) {
  mounted.view.empty();
  // Still attached, it would keep its element alive, and the documents with it.
  mounted.root.remove();
  idle.push(mounted);
}
