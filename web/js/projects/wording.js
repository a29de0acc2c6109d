// What the user is told about storage.

/** @type {Partial<Record<import("./writer.js").Outcome, string>>} */
export const REMARKS = {
  copied: "Another tab changed this project, so your work here is saved as a copy. Both are kept.",
  restored: "Another tab deleted this project. It is saved again, with your latest change.",
};

export const NOT_HERE =
  "That project is not in this browser. It was deleted, or its address comes from elsewhere.";

/** @param {unknown} error */
export function whyNotSaved(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") {
    return "The browser's storage is full, so the latest changes are not saved. Save to a file, or delete other projects.";
  }
  if (name === "VersionError") {
    return "The projects in this browser come from a newer Topicary, and are left untouched. Reload to update, or save your work to a file.";
  }
  if (["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"].includes(name)) {
    return "This browser blocks storage, so projects are not saved. Save your work to a file.";
  }
  return `The browser could not save the project (${error}). Save your work to a file.`;
}

/** @param {import("./recovery.js").Recovery} recovery */
export function describeRecovery({ name, missing }) {
  const start = `The last save of “${name}” did not finish.`;
  if (missing.length === 0) return `${start} Your changes are restored.`;
  const others = missing.length > 3 ? ` and ${counted(missing.length - 3, "other file")}` : "";
  return `${start} Add ${missing.slice(0, 3).join(", ")}${others} again; the rest is restored.`;
}

/** @param {import("./database.js").StoredProject} project @param {number} edits */
export function describeProject({ sourceIds, saved }, edits) {
  const when = new Date(saved).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return `${counted(sourceIds.length, "file")}, ${counted(edits, "edit")} · ${when}`;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
