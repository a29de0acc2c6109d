// A tab holds a lock for as long as it lives, so that other tabs can tell it from one that died.

/** A page that was just reloaded may take a moment to let go of its locks. */
const WAIT_MS = 1000;

/** A writer whose unfinished save is no crash. @param {string} writer */
export const writing = (writer) => `topicary:writer:${writer}`;

/** A project that a tab has started to rebuild. @param {string} id */
export const rebuilding = (id) => `topicary:rebuilding:${id}`;

/** @param {string} name @param {Promise<unknown>} until */
export function hold(name, until) {
  navigator.locks?.request(name, { mode: "shared" }, () => until).catch(() => {});
}

/** Fails where the browser refuses to say. @param {string} name */
export function isHeld(name) {
  const isRefused = (/** @type {LockOptions} */ options) =>
    navigator.locks?.request(name, options, (lock) => !lock) ?? Promise.resolve(false);
  // On a busy device the time may run out before the lock's arrival is heard of.
  return isRefused({ signal: AbortSignal.timeout(WAIT_MS) }).catch(() =>
    isRefused({ ifAvailable: true }),
  );
}
