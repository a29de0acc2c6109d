// The <topicary-view> element, as ../types/element.d.ts describes it. The app itself is in web/src/.
import { assetUrl, startWorker } from "./assets.js";
import { download, svgToPng } from "./downloads.js";
import { droppedFiles } from "./dropped-files.js";
import { fetchFile, recordsIn } from "./host-documents.js";
import { filesOf, listOf } from "./inputs.js";
import { Shelf } from "./projects/shelf.js";
import { borrowView, loadPageModule, newRoot, returnView, styleSheet } from "./page-module.js";

/** @import { Hierarchy, Input, Settings } from "../types/api.js" */
/** @import { Remote } from "./topicary-web.js" */

/** @typedef {{ documents?: Input[], hierarchy?: Hierarchy, src?: string, selector?: string }} Source */

const SETTINGS = ["method", "linking", "query"];
const SOURCES = ["src", "selector"];
const REFLECTED = [...SETTINGS, ...SOURCES, "panes", "theme"];
const PROPERTIES = [...REFLECTED, "readOnly", "settings", "documents", "hierarchy"];

export class TopicaryView extends HTMLElement {
  static observedAttributes = [...SETTINGS, ...SOURCES, "panes", "readonly"];

  static {
    for (const name of REFLECTED) {
      Object.defineProperty(this.prototype, name, {
        get() {
          return this.getAttribute(name);
        },
        set(value) {
          if (value == null) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {import("./page-module.js").Mounted & { host: object } | undefined} */
  #mounted;
  /** @type {Remote | undefined} */
  #remote;
  /** @type {Source} At most one of its keys is set. */
  #source = {};
  /** @type {Settings} */
  #settings = {};
  /** @type {AbortController | undefined} */
  #loading;
  /** @type {string | null} */
  #earlySelection = null;

  get documents() {
    return this.#source.documents ?? null;
  }

  /** @param {Iterable<Input> | null} documents */
  set documents(documents) {
    this.#setSource("documents", documents && listOf(documents));
  }

  get hierarchy() {
    return this.#source.hierarchy ?? null;
  }

  set hierarchy(hierarchy) {
    this.#setSource("hierarchy", hierarchy);
  }

  get settings() {
    return structuredClone(this.#settings);
  }

  set settings(changes) {
    const named = Object.entries({ ...this.#settings, ...changes });
    const settings = Object.fromEntries(named.filter(([, value]) => value != null));
    if (this.#remote?.configure(settings) ?? true) this.#settings = settings;
  }

  get readOnly() {
    return this.hasAttribute("readonly");
  }

  set readOnly(value) {
    this.toggleAttribute("readonly", Boolean(value));
  }

  /** @param {string | null} key */
  select(key) {
    if (this.#remote) this.#remote.select(key);
    else this.#earlySelection = key;
  }

  async reload() {
    const remote = this.#remote;
    if (!remote) return;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    remote.wait();
    try {
      const files = await this.#files(signal);
      if (!signal.aborted) remote.show(files);
    } catch (error) {
      if (!signal.aborted) remote.fail(/** @type {Error} */ (error).message);
    }
  }

  async connectedCallback() {
    // A property set before this class was defined hides the class's own.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#shadow.adoptedStyleSheets = [styleSheet];
    try {
      await loadPageModule();
    } catch (error) {
      return this.#showFailure(`Topicary could not start. ${/** @type {Error} */ (error).message}`);
    }
    if (!this.isConnected || this.#mounted) return;
    this.#mounted = { ...borrowView(), host: this.#host() };
    this.#shadow.replaceChildren(this.#mounted.root);
    this.#draw();
  }

  async disconnectedCallback() {
    // An element that is only being moved is back by now, and keeps its state.
    await undefined;
    if (this.isConnected || !this.#mounted) return;
    const { root, view } = this.#mounted;
    returnView({ root, view });
    this.#loading?.abort();
    this.#remote?.free();
    this.#remote = this.#mounted = undefined;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (SETTINGS.includes(name)) this.settings = { [name]: value || null };
    else if (!SOURCES.includes(name)) this.#draw();
    else if (value !== before || !(name in this.#source)) this.#setSource(name, value);
  }

  /** What web/src/host.rs expects. */
  #host() {
    return {
      standalone: this.hasAttribute("standalone"),
      assetUrl,
      startWorker,
      droppedFiles,
      download,
      svgToPng,
      shelf: this.hasAttribute("standalone") ? new Shelf() : undefined,
      reload: () => this.reload(),
      stopLoading: () => this.#loading?.abort(),
      keepSettings: (/** @type {Settings} */ settings) => (this.#settings = settings),
      // Later, so that a listener never runs in the middle of the app's own update.
      tell: (/** @type {string} */ name, /** @type {unknown} */ detail) =>
        queueMicrotask(() => this.#tell(name, detail)),
      connect: (/** @type {Remote} */ remote) => {
        if (!this.#mounted) return remote.free();
        this.#remote = remote;
        if (Object.keys(this.#settings).length) remote.configure(this.#settings);
        if (Object.keys(this.#source).length) this.reload();
        if (this.#earlySelection) remote.select(this.#earlySelection);
        this.#earlySelection = null;
        queueMicrotask(() => this.#tell("ready", null));
      },
    };
  }

  #draw() {
    const look = { readOnly: this.readOnly, panes: this.getAttribute("panes") };
    this.#mounted?.view.show(this.#mounted.host, look);
  }

  /**
   * @param {string} kind
   * @param {unknown} value
   */
  #setSource(kind, value) {
    if (!value && !(kind in this.#source)) return;
    this.#source = value ? { [kind]: value } : {};
    this.reload();
  }

  /** @param {AbortSignal} signal */
  async #files(signal) {
    const { documents = [], hierarchy, src, selector } = this.#source;
    if (src) return [await fetchFile(src, signal)];
    if (hierarchy) return filesOf([hierarchyFile(hierarchy)]);
    const scope = /** @type {Document | ShadowRoot} */ (this.getRootNode());
    return filesOf(selector ? await recordsIn(scope, selector) : documents);
  }

  /** @param {string} message */
  #showFailure(message) {
    const paragraph = document.createElement("p");
    Object.assign(paragraph, { className: "not-started", role: "alert", textContent: message });
    const root = newRoot();
    root.append(paragraph);
    this.#shadow.replaceChildren(root);
    this.#tell("error", { message });
  }

  /**
   * @param {string} name
   * @param {unknown} detail
   */
  #tell(name, detail) {
    const options = { detail, bubbles: true, composed: true };
    this.dispatchEvent(new CustomEvent(`topicary-${name}`, options));
  }
}

/**
 * Its `format` goes first, by which the file is recognised.
 * @param {Hierarchy} hierarchy
 */
function hierarchyFile({ format, version, ...rest }) {
  return new File([JSON.stringify({ format, version, ...rest })], "hierarchy.json");
}
