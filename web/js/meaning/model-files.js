// A model's files come from the site itself, once, and then from the browser's cache.
import { assetUrl } from "../assets.js";

export const NETWORK = "network.safetensors";
export const LATIN = "latin.safetensors";
export const HEADINGS = "headings.vectors";
export const ENGLISH_WORDS = "english-words.vectors";
/** What every collection needs. */
export const BASICS = [NETWORK, LATIN, HEADINGS];

const CACHE = "topicary-models";

/**
 * @typedef {{ bytes: number, sha256: string }} Listed
 * @typedef {(bytes: number) => void} Counter Hears of each part that comes over the network.
 */

/** The files of one model, which is named by its folder in `models/`. */
export class ModelFiles {
  /** Resolves when what has been fetched is in the cache, or was refused by it. @type {Promise<unknown>} */
  stored = Promise.resolve();
  #model;
  /** @type {Promise<Record<string, Listed>> | undefined} */
  #list;

  /** @param {string} model */
  constructor(model) {
    this.#model = model;
  }

  /**
   * How many bytes these files have.
   * @param {string[]} names
   */
  async bytes(names) {
    const listed = await Promise.all(names.map((name) => this.#listed(name)));
    return listed.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** @param {string} name */
  async isKept(name) {
    const key = await this.#key(name);
    return Boolean(await inCache((cache) => cache.match(key)));
  }

  /**
   * @param {string} name
   * @param {Counter} [count]
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async get(name, count = () => {}) {
    const [listed, key] = await Promise.all([this.#listed(name), this.#key(name)]);
    const kept = await inCache(async (cache) => (await cache.match(key))?.arrayBuffer());
    if (kept && (await isWhole(new Uint8Array(kept), listed))) return new Uint8Array(kept);

    // The second try goes past any bad copy that a cache on the way may hold.
    const bytes = await this.#download(name, "default", count).catch(() =>
      this.#download(name, "reload", count),
    );
    const storing = inCache(async (cache) => {
      await cache.delete(key, { ignoreSearch: true });
      await cache.put(key, new Response(bytes));
    });
    this.stored = Promise.all([this.stored, storing]);
    return bytes;
  }

  /** @type {(name: string, cache: RequestCache, count: Counter) => Promise<Uint8Array<ArrayBuffer>>} */
  async #download(name, cache, count) {
    const listed = await this.#listed(name);
    const reader = (await this.#fetch(name, cache)).body?.getReader();
    const bytes = new Uint8Array(listed.bytes);
    let length = 0;
    try {
      for (let part; (part = (await reader?.read())?.value); length += part.length) {
        if (length + part.length <= bytes.length) bytes.set(part, length);
        count(part.length);
      }
    } catch {
      count(-length);
      throw new Error(`The download of ${name} broke off.`);
    }
    if (length === listed.bytes && (await isWhole(bytes, listed))) return bytes;
    count(-length);
    throw new Error(`The file ${name} is damaged, or of another release.`);
  }

  /** @param {string} name */
  async #key(name) {
    return `${this.#url(name)}?${(await this.#listed(name)).sha256}`;
  }

  /** @param {string} name */
  async #listed(name) {
    this.#list ??= this.#fetch("files.json").then((reply) => reply.json().catch(() => ({})));
    const listed = (await this.#list)[name];
    if (!listed) throw new Error("This site does not have it.");
    return listed;
  }

  /** @type {(name: string, cache?: RequestCache) => Promise<Response>} */
  async #fetch(name, cache) {
    const reply = await fetch(this.#url(name), { cache }).catch(() => {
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
    if (percent() !== before) tell(Math.min(100, percent()));
  };
  await Promise.all(BASICS.map((name) => files.get(name, count)));
  await files.stored;
}

/**
 * Pages on plain http are given no digests, and can go only by the size.
 * @type {(bytes: Uint8Array<ArrayBuffer>, listed: Listed) => Promise<boolean>}
 */
async function isWhole(bytes, listed) {
  if (!crypto.subtle) return bytes.length === listed.bytes;
  const digest = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  return digest.map((byte) => byte.toString(16).padStart(2, "0")).join("") === listed.sha256;
}

/**
 * A cache that is full, broken or absent (as in Node) only means fetching the model again next time.
 * @type {<T>(use: (cache: Cache) => Promise<T>) => Promise<T | undefined>}
 */
async function inCache(use) {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
