// Makes the site work offline, and says when a new release has arrived.

/** The first screen goes first: the rest of the site is fetched once it has been drawn. */
document.addEventListener("topicary-ready", keepSite, { once: true });

async function keepSite() {
  // Browsers allow none in some private windows or without HTTPS. The site then works online.
  const registration = await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  if (!registration) return;
  const announce = async () => {
    const releases = (await caches.keys()).filter((name) =>
      name.includes(` ${registration.scope} `),
    );
    const notice = /** @type {HTMLElement} */ (document.getElementById("new-release"));
    notice.hidden = !registration.waiting || releases.length < 2;
  };
  const watch = () => registration.installing?.addEventListener("statechange", announce);
  registration.addEventListener("updatefound", watch);
  watch();
  announce();
}

document.querySelector("#new-release button")?.addEventListener("click", ({ target }) => {
  /** @type {HTMLElement} */ (/** @type {HTMLElement} */ (target).parentElement).hidden = true;
});
