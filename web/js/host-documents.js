// The documents that an element's `src` and `selector` attributes name.

/** @import { NamedFile } from "./dropped-files.js" */
/** @import { DocumentRecord } from "../types/api.js" */

const HEADING = "h1, h2, h3, h4, h5, h6";

/**
 * @param {string} address
 * @param {AbortSignal} signal
 * @returns {Promise<NamedFile>}
 */
export async function fetchFile(address, signal) {
  const url = new URL(address, document.baseURI);
  const reply = await fetch(url, { signal }).catch(() => {
    throw new Error(
      `${address} could not be fetched. Its server may be down or send no CORS header, ` +
        "or this page's Content-Security-Policy (connect-src) may forbid it.",
    );
  });
  if (!reply.ok) throw new Error(`${address} could not be fetched (status ${reply.status}).`);
  const name = url.protocol.startsWith("http") && url.pathname.split("/").at(-1);
  return [name || "documents", await reply.blob()];
}

/**
 * One record for each element that matches.
 * @param {ParentNode} scope
 * @param {string} selector
 * @returns {Promise<DocumentRecord[]>}
 */
export async function recordsIn(scope, selector) {
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  const elements = [.../** @type {NodeListOf<HTMLElement>} */ (scope.querySelectorAll(selector))];
  if (!elements.length) throw new Error(`Nothing on this page matches “${selector}”.`);
  return elements.map((element, position) => {
    const heading = /** @type {HTMLElement | null} */ (element.querySelector(HEADING));
    const title = heading?.innerText.trim() ?? "";
    const link = /** @type {HTMLAnchorElement | null} */ (
      element.closest("a[href]") ?? heading?.querySelector("a[href]") ?? heading?.closest("a[href]")
    );
    return {
      id: element.id || String(position + 1),
      title,
      text: element.innerText.replace(title, "").trim(),
      url: link?.href,
      date: element.querySelector("time")?.dateTime,
      ...element.dataset,
    };
  });
}
