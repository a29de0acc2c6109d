// Keeps one whole release of the site for use offline. Only the site's own page registers it.

/** @typedef {{ version: string, files: Record<string, string> }} Release Digests by path. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {Release} The build writes it above this script. */
const { version, files } = Reflect.get(self, "RELEASE");

const { scope } = worker.registration;
// Several copies of the site may share an origin, and so its caches.
const CACHE_PREFIX = `topicary ${scope} `;
const CACHE = CACHE_PREFIX + version;

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlderReleases()));
worker.addEventListener("message", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && Object.hasOwn(files, path)) {
    event.respondWith(answer(event.request, path));
  }
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  try {
    for (const [path, digest] of Object.entries(files)) {
      // The digest refuses a half-deployed release. Pages are exempt, as hosts add to them.
      const integrity = path.endsWith(".html") ? "" : digest;
      const reply = await fetch(path, { integrity, cache: "no-cache", priority: "low" });
      if (!reply.ok) throw new Error(`${path}: status ${reply.status}`);
      // A copy forgets any redirect, which a navigation would refuse.
      await cache.put(path, new Response(reply.body, reply));
    }
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function replaceOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * An open tab keeps its release, since it loads parts on demand. A reload of the last one moves on.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const { waiting } = worker.registration;
  if (waiting && request.mode === "navigate" && (await worker.clients.matchAll()).length <= 1) {
    waiting.postMessage("take over");
    return new Response("", { headers: { "content-type": "text/html", refresh: "0" } });
  }
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}
