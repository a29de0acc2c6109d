// A plain static host on loopback, for `./dev serve`, the scenarios and the benchmark.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * @typedef {object} Reply
 * @property {number} [status]
 * @property {Record<string, string>} [headers]
 * @property {string | Uint8Array} [body]
 */

/**
 * @typedef {object} Options
 * @property {Record<string, string>} mounts Folders by URL prefix, such as `{ "/app/": "dist" }`.
 * @property {number} [port] Any free port by default.
 * @property {Record<string, string>} [headers] Sent with every reply.
 * @property {(request: import("node:http").IncomingMessage, path: string) => Promise<Reply | undefined>} [intercept]
 *   Answers in place of the files.
 */

/** @param {Options} options */
export async function serve({ mounts, port = 0, headers, intercept }) {
  const server = createServer(async (request, response) => {
    const [path] = String(request.url).split("?");
    const reply = (await intercept?.(request, path)) ?? (await fileAt(path, mounts));
    const type = TYPES[extname(path) || ".html"] ?? "application/octet-stream";
    response.writeHead(reply.status ?? 200, { "content-type": type, ...headers, ...reply.headers });
    response.end(reply.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * @param {string} path
 * @param {Record<string, string>} mounts
 * @returns {Promise<Reply>}
 */
async function fileAt(path, mounts) {
  const prefix = Object.keys(mounts).find((prefix) => path.startsWith(prefix));
  if (!prefix) return { status: 404 };
  try {
    // Normalised from a root, a path cannot climb out of its folder.
    const inside = normalize(`/${decodeURIComponent(path.slice(prefix.length))}`);
    const file = join(mounts[prefix], inside, path.endsWith("/") ? "index.html" : "");
    return { body: await readFile(file) };
  } catch {
    return { status: 404 };
  }
}
