// What all the elements of a page share: the components' wasm module and their style sheet.
import { keepFocus } from "./focus-keeper.js";
import { loadWasm } from "./load-wasm.js";
import styles from "./styles.js";
import init, { View } from "./topicary-web.js";

/** @typedef {{ root: HTMLElement, view: View }} Mounted */

/** The newest things that the styles need. Whatever has them has all that the scripts need too. */
const isSupported = CSS.supports("(color: light-dark(red, red)) and selector(:has(a))");
const TOO_OLD =
  "This browser is too old for it. Use at least Chrome or Edge 123, Firefox 122 or Safari 17.5.";

export const styleSheets = isSupported ? [new CSSStyleSheet()] : [];
styleSheets[0]?.replaceSync(styles);

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Mounted[]} web/src/view.rs says why they are kept. */
const idle = [];

export function newRoot() {
  return Object.assign(document.createElement("div"), { className: "root" });
}

/** Loads it once. After a failure, whose message names the cause, it tries again. */
export function loadModule() {
  if (!isSupported) throw new Error(TOO_OLD);
  return (loading ??= loadWasm("topicary-web_bg.wasm", init).catch((error) => {
    loading = undefined;
    throw error;
  }));
}

function newView() {
  const root = newRoot();
  keepFocus(root);
  return { root, view: new View(root) };
}

/** @returns {Mounted} */
export function borrowView() {
  return idle.pop() ?? newView();
}

/** @param {Mounted} mounted */
export function returnView({ root, view }) {
  view.empty();
  // Still attached, it would keep its element alive, and the documents with it.
  root.remove();
  idle.push({ root, view });
}
