import { assetUrl } from "./assets.js";

/**
 * Starts one of the site's wasm modules. If that fails, the error tells a site's owner what to mend.
 * @template T
 * @param {string} name
 * @param {(options: { module_or_path: BufferSource | Response }) => Promise<T>} init Of wasm-bindgen's glue.
 */
export async function loadWasm(name, init) {
  const failure = (/** @type {string} */ cause) => new Error(`The file ${name} ${cause}.`);
  if (!globalThis.WebAssembly) throw failure("cannot run: WebAssembly is off in this browser");

  const reply = await fetch(assetUrl(name)).catch(() => {
    throw failure(
      "was blocked: by the network, by CORS or by a Content-Security-Policy (connect-src)",
    );
  });
  if (reply.status === 404) throw failure(`is missing from ${reply.url}`);
  if (!reply.ok) throw failure(`was refused by its server (status ${reply.status})`);

  // A browser keeps the optimised code of a response for the next visit, but only of this type.
  const isTyped = reply.headers.get("content-type") === "application/wasm";
  return init({ module_or_path: isTyped ? reply : await reply.arrayBuffer() }).catch((error) => {
    if (/Content.Security.Policy|CSP/i.test(error.message)) {
      throw failure(
        "was blocked by a Content-Security-Policy: add 'wasm-unsafe-eval' to script-src",
      );
    }
    throw failure(`is damaged, of another release or too new for this browser (${error.message})`);
  });
}
