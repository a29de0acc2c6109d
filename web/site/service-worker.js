// Keeps one whole release of the site for use offline. Only the site's own page registers it.
//
// A cache holds a release, and the oldest is the one in use. Moving on means deleting it, which
// needs no handover between workers: browsers may put that off for minutes.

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
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope)) {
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
  const [inUse] = await releases();
  await keepOnly(inUse, CACHE);
}

async function replaceOlderReleases() {
  await keepOnly(CACHE);
  await worker.clients.claim();
}

/** The names of this site's caches, oldest first. */
async function releases() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** @param {string[]} kept */
async function keepOnly(...kept) {
  for (const name of await releases()) {
    if (!kept.includes(name)) await caches.delete(name);
  }
}

/**
 * An open tab keeps its release, since it loads parts on demand. A reload of the last one moves on.
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const { waiting, installing } = worker.registration;
  const canMoveOn = waiting && !installing && request.mode === "navigate";
  if (canMoveOn && (await worker.clients.matchAll()).length <= 1) {
    await keepOnly(...(await releases()).slice(-1));
  }
  const [cacheName = CACHE] = await releases();
  return (await caches.match(path, { cacheName })) ?? fetch(request);
}
