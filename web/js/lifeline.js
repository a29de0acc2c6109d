// No event tells a page that its worker was killed, but a lock that the worker held is then free.
// Pages that may not take locks, such as those on plain http, do without.

/** For a worker: holds a lock for as long as it lives. */
export function holdLifeline() {
  const lifeline = `topicary:worker:${Math.random()}`;
  const hold = () => new Promise(() => self.postMessage({ lifeline }));
  globalThis.navigator?.locks?.request(lifeline, hold).catch(() => {});
}

/**
 * For the page, before any other listener: makes the worker's end a `{crash}` message from it.
 * @param {Worker} worker
 */
export function watchLifeline(worker) {
  const data = { crash: "The browser ended it, perhaps for lack of memory." };
  const tell = () => worker.dispatchEvent(new MessageEvent("message", { data }));
  worker.addEventListener("message", (event) => {
    if (!event.data.lifeline) return;
    event.stopImmediatePropagation();
    navigator.locks.request(event.data.lifeline, tell).catch(() => {});
  });
}
