import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { ROOT } from "./programs.js";

export const DIST = join(ROOT, "dist");

/** Never the root, so that every scenario proves that the site works from a sub-path. */
const SITE_PATH = "/some/where/topicary/";

/**
 * Serves the built site on a new origin until the test ends. Beside it stands whatever is put in
 * `replies`, by a path relative to the site: a body, a `{ status, headers, body }`, or a function
 * that gives either.
 */
export async function host(t, { mounts, headers } = {}) {
  const replies = new Map();
  const requests = [];
  const server = await serve({
    mounts: { [SITE_PATH]: DIST, ...mounts },
    headers,
    async intercept(request, path) {
      const body = Buffer.concat(await request.toArray()).toString();
      requests.push({ method: request.method, url: request.url, headers: request.headers, body });
      if (path === "/favicon.ico") return { status: 204 };
      const entry = replies.get(path.replace(SITE_PATH, ""));
      const reply = typeof entry === "function" ? await entry() : entry;
      return typeof reply === "string" || reply instanceof Uint8Array ? { body: reply } : reply;
    },
  });
  t.after(server.close);
  return { ...server, url: server.origin + SITE_PATH, replies, requests };
}

/** Keeps a build waiting for its word table until the returned function is called. */
export function holdBuild(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.replies.set("tables/english.tsv", () =>
    released.then(() => readFileSync(join(DIST, "tables/english.tsv"))),
  );
  return release;
}
