// The <topicary-view> element: loads the page's module and styles, and mounts the app.
import init, { View } from "./topicary-web.js";
import { assetUrl, startWorker } from "./assets.js";
import { droppedFiles } from "./dropped-files.js";
import styles from "./styles.js";

/** @type {Promise<CSSStyleSheet> | undefined} */
let loading;

/** Loads what all elements share, once. */
async function load() {
  await init({ module_or_path: assetUrl("topicary-web_bg.wasm") });
  return new CSSStyleSheet().replace(styles);
}

class TopicaryView extends HTMLElement {
  #shadow = this.attachShadow({ mode: "open" });
  /** @type {View | undefined} */
  #view;

  async connectedCallback() {
    this.#shadow.adoptedStyleSheets = [await (loading ??= load())];
    if (!this.isConnected || this.#view) return;
    const root = document.createElement("div");
    root.className = "root";
    this.#shadow.replaceChildren(root);
    this.#view = new View(root, {
      standalone: this.hasAttribute("standalone"),
      assetUrl,
      startWorker,
      droppedFiles,
    });
    this.dispatchEvent(new CustomEvent("topicary-ready", { bubbles: true }));
  }

  disconnectedCallback() {
    this.#view?.destroy();
    this.#view = undefined;
  }
}

if (!customElements.get("topicary-view")) customElements.define("topicary-view", TopicaryView);
