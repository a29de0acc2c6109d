// A model's files come from the site itself, once, and then from the browser's cache.
import { assetUrl } from "../assets.js";

export const NETWORK = "network.safetensors";
export const LATIN = "latin.safetensors";
export const HEADINGS = "headings.vectors";
export const ENGLISH_WORDS = "english-words.vectors";
/** What every collection needs. */
export const BASICS = [NETWORK, LATIN, HEADINGS];

const CACHE = "topicary-models";

/** The files of one model, which is named by its folder in `models/`. */
export class ModelFiles {
  #model;
  /** @type {Promise<Record<string, number>> | undefined} */
  #sizes;

  /** @param {string} model */
  constructor(model) {
    this.#model = model;
  }

  /**
   * How many bytes these files have.
   * @param {string[]} names
   */
  async bytes(names) {
    const sizes = await (this.#sizes ??= this.#readSizes());
    if (names.some((name) => !(name in sizes))) throw new Error("This site does not have it.");
    return names.reduce((sum, name) => sum + sizes[name], 0);
  }

  /** @param {string} name */
  async isKept(name) {
    const cache = await openCache();
    return Boolean(await cache?.match(await this.#key(name)));
  }

  /**
   * @param {string} name
   * @param {(bytes: number) => void} [onBytes] Hears of each part that comes over the network.
   * @returns {Promise<Blob>}
   */
  async get(name, onBytes = () => {}) {
    const [cache, key] = await Promise.all([openCache(), this.#key(name)]);
    const kept = await (await cache?.match(key))?.blob().catch(() => undefined);
    if (kept) return kept;

    const counter = new TransformStream({
      transform: (part, next) => (onBytes(part.length), next.enqueue(part)),
    });
    const { body } = await this.#fetch(name);
    const blob = await new Response(body?.pipeThrough(counter)).blob().catch(() => {
      throw new Error(`The download of ${name} broke off.`);
    });
    if (blob.size !== (await this.bytes([name]))) {
      throw new Error(`The file ${name} is damaged, or of another release.`);
    }
    // A full or private store only means fetching it again on the next visit.
    await cache?.delete(key, { ignoreSearch: true });
    await cache?.put(key, new Response(blob)).catch(() => {});
    return blob;
  }

  /** So that a damaged copy is not used for ever. @param {string[]} names */
  async forget(names) {
    const cache = await openCache();
    for (const name of names) await cache?.delete(await this.#key(name));
  }

  /** @param {string} name */
  async #key(name) {
    return `${this.#url(name)}?${await this.bytes([name])}`;
  }

  async #readSizes() {
    const reply = await this.#fetch("files.json");
    return reply.json().catch(() => ({}));
  }

  /** @param {string} name */
  async #fetch(name) {
    const reply = await fetch(this.#url(name)).catch(() => {
      throw new Error(`The file ${name} could not be fetched. The network may be down.`);
    });
    if (!reply.ok) throw new Error(`The file ${reply.url} was refused (status ${reply.status}).`);
    return reply;
  }

  /** Bundlers copy only the English model. Another is looked for beside the engine. @param {string} name */
  #url(name) {
    const path = `models/${this.#model}/${name}`;
    return assetUrl(path) ?? new URL(path, assetUrl("topicary-worker_bg.wasm")).href;
  }
}

/**
 * Brings a model into the cache, with no engine waiting for it.
 * @param {string} model
 * @param {(percent: number) => void} tell
 */
export async function fetchModel(model, tell) {
  const files = new ModelFiles(model);
  const total = await files.bytes(BASICS);
  let done = 0;
  const percent = () => Math.floor((100 * done) / total);
  const count = (/** @type {number} */ bytes) => {
    const before = percent();
    done += bytes;
    if (percent() > before) tell(percent());
  };
  await Promise.all(BASICS.map((name) => files.get(name, count)));
}

/** Node has no such cache, and nor have pages on plain http. */
async function openCache() {
  return globalThis.caches?.open(CACHE).catch(() => undefined);
}
