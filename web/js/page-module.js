// What all the elements of a page share: the components' wasm modules and their style sheet.
import { loadWasm } from "./load-wasm.js";
import styles from "./styles.js";
import initViewer, { View as ViewerView } from "./topicary-viewer.js";
import initApp, { View as AppView } from "./topicary-web.js";

/** @typedef {{ root: HTMLElement, view: AppView }} Mounted */

export const styleSheet = new CSSStyleSheet();
styleSheet.replaceSync(styles);

export function newRoot() {
  return Object.assign(document.createElement("div"), { className: "root" });
}

export class PageModule {
  #file;
  #init;
  #View;
  /** @type {Promise<unknown> | undefined} */
  #loading;
  /** @type {Mounted[]} web/src/embedding/view.rs says why they are kept. */
  #idle = [];

  /**
   * @param {string} file
   * @param {typeof initApp} init
   * @param {typeof AppView} View
   */
  constructor(file, init, View) {
    this.#file = file;
    this.#init = init;
    this.#View = View;
  }

  /** Loads it once. After a failure, whose message names the cause, it tries again. */
  load() {
    return (this.#loading ??= loadWasm(this.#file, this.#init).catch((error) => {
      this.#loading = undefined;
      throw error;
    }));
  }

  /** @returns {Mounted} */
  borrowView() {
    const root = newRoot();
    return this.#idle.pop() ?? { root, view: new this.#View(root) };
  }

  /** @param {Mounted} mounted */
  returnView({ root, view }) {
    view.empty();
    // Still attached, it would keep its element alive, and the documents with it.
    root.remove();
    this.#idle.push({ root, view });
  }
}

// Two builds of the same components, so that neither visitor downloads what only the other needs.
export const APP = new PageModule("topicary-web_bg.wasm", initApp, AppView);
export const VIEWER = new PageModule("topicary-viewer_bg.wasm", initViewer, ViewerView);
