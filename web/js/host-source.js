// Where an element's documents come from.
import { fetchFile, recordsIn } from "./host-documents.js";
import { filesOf } from "./inputs.js";

/** @import { Hierarchy, Input } from "../types/api.js" */
/** @import { NamedFile } from "./dropped-files.js" */

/** @typedef {{ documents?: Input[], hierarchy?: Hierarchy, src?: string, selector?: string }} Source At most one key is set. */

/**
 * @param {Source} source
 * @param {Element} element
 * @param {AbortSignal} signal
 * @returns {Promise<NamedFile[]>}
 */
export async function filesFrom({ documents = [], hierarchy, src, selector }, element, signal) {
  if (src) return [await fetchFile(src, signal)];
  if (hierarchy) {
    // Its `format` goes first, by which it is recognised.
    const { format, version, ...rest } = hierarchy;
    return [["hierarchy.json", new Blob([JSON.stringify({ format, version, ...rest })])]];
  }
  const scope = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  return filesOf(selector ? await recordsIn(scope, selector) : documents);
}

/** @param {Source} source */
export function mayBePrebuilt({ hierarchy, src = "" }) {
  return Boolean(hierarchy) || /\.json([?#]|$)/i.test(src);
}

/** An address with no ending could be either. @param {Source} source */
export function isDocuments(source) {
  return !mayBePrebuilt(source) && (!source.src || /^[^?#]*\.\w+([?#]|$)/.test(source.src));
}

/** @param {NamedFile[]} files */
export async function isPrebuilt(files) {
  const start = files.length === 1 ? await files[0][1].slice(0, 200).text() : "";
  return /"format"\s*:\s*"topicary-hierarchy"/.test(start);
}
