// What is about to be saved, noted in localStorage. Writing there is immediate, so the settings
// and edits outlive a reload or a crash that cuts the real save short.

/**
 * `opened` is the stamp that the project had when its writer opened it; none for a new project.
 * @typedef {{ project: import("./database.js").StoredProject, opened: string | null }} Intent
 */

const PREFIX = "topicary:unsaved:";
const LEFT = "topicary:left-rebuilding:";

/**
 * A failure here is no loss by itself: the save goes on, and reports its own.
 * @template T
 * @param {() => T} action
 */
export function ifAllowed(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * Tells whether it could.
 * @param {string} writer @param {Intent} intent
 */
export function note(writer, intent) {
  return ifAllowed(() => {
    localStorage.setItem(PREFIX + writer, JSON.stringify(intent));
    return true;
  });
}

/** @param {string} writer */
export function forget(writer) {
  ifAllowed(() => localStorage.removeItem(PREFIX + writer));
}

/** @returns {[writer: string, intent: Intent][]} */
export function unfinished() {
  const entries = ifAllowed(() => Object.entries(localStorage)) ?? [];
  return entries.flatMap(([key, value]) => {
    const intent = key.startsWith(PREFIX) && ifAllowed(() => JSON.parse(value));
    return intent?.project ? [[key.slice(PREFIX.length), intent]] : [];
  });
}

/**
 * Notes whether the user leaves a project in mid-build. A tab that dies of its build notes nothing.
 * @param {string} id @param {boolean} isRebuilding
 */
export function noteLeaving(id, isRebuilding) {
  ifAllowed(() => localStorage[isRebuilding ? "setItem" : "removeItem"](LEFT + id, ""));
}

/** @param {string} id */
export const wasLeftRebuilding = (id) => ifAllowed(() => localStorage.getItem(LEFT + id)) === "";
