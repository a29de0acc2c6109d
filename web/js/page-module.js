// What all the elements of a page share: the components' wasm module and their style sheet.
import { loadWasm } from "./load-wasm.js";
import styles from "./styles.js";
import init from "./topicary-web.js";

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
