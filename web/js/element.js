// The <topicary-view> element, as ../types/element.d.ts describes it. The app itself is in web/src/.
import { assetUrl, startWorker } from "./assets.js";
import { download, svgToPng } from "./downloads.js";
import { droppedFiles } from "./dropped-files.js";
import { EngineMemory } from "./engine-memory.js";
import { filesFrom, isDocuments, isPrebuilt, mayBePrebuilt } from "./host-source.js";
import { listOf } from "./inputs.js";
import { fetchModel } from "./meaning/model-files.js";
import { Shelf } from "./projects/shelf.js";
import { borrowView, loadModule, newRoot, returnView, styleSheets } from "./page-module.js";

/** @import { Edit, Input, Settings } from "../types/api.js" */
/** @import { Remote } from "./topicary-web.js" */
/** @import { Mounted } from "./page-module.js" */

const SETTINGS = ["method", "linking", "query", "meaning"];
const SOURCES = ["src", "selector"];
const REFLECTED = [...SETTINGS, ...SOURCES, "panes", "theme"];
const PROPERTIES = [...REFLECTED, "readOnly", "settings", "edits", "documents", "hierarchy"];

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
  /** @type {Mounted & { prebuilt: boolean, host: object, connected: Promise<Remote> } | undefined} */
  #mounted;
  /** @type {Remote | undefined} */
  #remote;
  /** @type {import("./host-source.js").Source} */
  #source = {};
  /** @type {Settings} */
  #settings = {};
  /** @type {Edit[]} */
  #edits = [];
  /** @type {AbortController | undefined} There is one while the element is in a page. */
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

  get edits() {
    return structuredClone(this.#edits);
  }

  set edits(edits) {
    const list = [...(edits ?? [])];
    if (this.#remote?.edit(list) ?? true) this.#edits = list;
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

  reload() {
    return this.#load(true);
  }

  /** @param {boolean} again Whether the source is the one that was loaded last. */
  async #load(again) {
    if (!this.#loading) return;
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    const before = this.#remote;
    before?.wait(again);
    try {
      const arriving = filesFrom(this.#source, this, signal).catch((/** @type {Error} */ e) => e);
      if (!mayBePrebuilt(this.#source)) await this.#mount(false, signal);
      const files = await arriving;
      const prebuilt = Array.isArray(files) && (await isPrebuilt(files));
      const remote = await this.#mount(prebuilt, signal);
      if (!Array.isArray(files)) remote.fail(files.message);
      // A new app with no source is left as it started: the site may be reopening a project.
      else if (this.#hasSource || remote === before) remote.show(files);
    } catch (error) {
      if (signal.aborted) return;
      const message = `Topicary could not start. ${/** @type {Error} */ (error).message}`;
      this.#showMessage(message, "alert");
      this.#tell("error", { message });
    }
  }

  connectedCallback() {
    // A property set before this class was defined hides the class's own.
    for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#loading) return;
    this.#loading = new AbortController();
    this.#shadow.adoptedStyleSheets = styleSheets;
    this.#showMessage("Loading…", "status");
    this.#load(false);
  }

  async disconnectedCallback() {
    // An element that is only being moved is back by now, and keeps its state.
    await undefined;
    if (this.isConnected) return;
    this.#loading?.abort();
    this.#loading = undefined;
    this.#unmount();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (name === "meaning") this.settings = { meaning: !/^(off|false)$/i.test(value ?? "") };
    else if (SETTINGS.includes(name)) this.settings = { [name]: value || null };
    else if (!SOURCES.includes(name)) this.#draw();
    else if (value !== before || !(name in this.#source)) this.#setSource(name, value);
  }

  get #hasSource() {
    return Object.keys(this.#source).length > 0;
  }

  /**
   * Runs the app, unless it is running already.
   * @param {boolean} prebuilt
   * @param {AbortSignal} signal
   */
  async #mount(prebuilt, signal) {
    signal.throwIfAborted();
    await loadModule();
    signal.throwIfAborted();
    if (this.#mounted?.prebuilt !== prebuilt) {
      this.#unmount();
      let host = {};
      const connected = new Promise((connect) => (host = { ...this.#host(connect), prebuilt }));
      this.#mounted = { ...borrowView(), prebuilt, host, connected };
      this.#shadow.replaceChildren(this.#mounted.root);
      this.#draw();
    }
    const remote = await this.#mounted.connected;
    signal.throwIfAborted();
    return remote;
  }

  #unmount() {
    if (this.#mounted) returnView(this.#mounted);
    this.#remote?.free();
    this.#remote = this.#mounted = undefined;
  }

  /**
   * What web/src/host.rs expects.
   * @param {(remote: Remote) => void} onConnected
   */
  #host(onConnected) {
    const memory = new EngineMemory();
    return {
      standalone: this.hasAttribute("standalone"),
      assetUrl,
      startWorker: (/** @type {string} */ name) => memory.attach(startWorker(name)),
      fetchModel,
      droppedFiles,
      download,
      svgToPng,
      shelf: this.hasAttribute("standalone") ? new Shelf(memory) : undefined,
      expectsDocuments: () => isDocuments(this.#source),
      reload: () => this.reload(),
      stopLoading: () => this.#loading?.abort(),
      keepSettings: (/** @type {Settings} */ settings) => (this.#settings = settings),
      // Later, so that a listener never runs in the middle of the app's own update.
      tell: (/** @type {string} */ name, /** @type {any} */ detail) => {
        if (name === "edits") this.#edits = structuredClone(detail.edits);
        if (name === "select") parseOnUse(detail, "documents");
        queueMicrotask(() => this.#tell(name, detail));
      },
      connect: (/** @type {Remote} */ remote) => {
        if (!this.#mounted) return remote.free();
        this.#remote = remote;
        if (Object.keys(this.#settings).length) remote.configure(this.#settings);
        if (this.#hasSource) remote.wait(false);
        if (this.#edits.length) remote.edit(this.#edits);
        if (this.#earlySelection) remote.select(this.#earlySelection);
        this.#earlySelection = null;
        queueMicrotask(() => this.#tell("ready", null));
        onConnected(remote);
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
    this.#load(false);
  }

  /**
   * Stands in for the app.
   * @param {string} textContent
   * @param {"status" | "alert"} role
   */
  #showMessage(textContent, role) {
    this.#unmount();
    const root = newRoot();
    root.append(
      Object.assign(document.createElement("p"), { className: "not-started", role, textContent }),
    );
    this.#shadow.replaceChildren(root);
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
 * Makes a property that holds JSON give its value. A list of a million ids then costs only a host
 * that reads it.
 * @param {Record<string, any>} object
 * @param {string} name
 */
function parseOnUse(object, name) {
  const json = object[name];
  const set = (/** @type {unknown} */ value) =>
    Object.defineProperty(object, name, { value, writable: true })[name];
  Object.defineProperty(object, name, { get: () => set(JSON.parse(json)), set });
}
