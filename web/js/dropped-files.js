/** @typedef {[path: string, file: Blob]} NamedFile */

/** Opening a file holds the page's thread for a moment. */
const FILES_AT_ONCE = 50;

/** The latest drop. A later one waits for it, so that they arrive in order. */
let listing = Promise.resolve();

/**
 * The files of a drop, with folders unfolded. Call it during the event: the list empties after it.
 * @param {DataTransfer} transfer
 * @returns {Promise<NamedFile[]>}
 */
export async function droppedFiles(transfer) {
  const found = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesIn(entry);
    const file = item.getAsFile();
    return file ? [/** @type {NamedFile} */ ([file.name, file])] : [];
  });
  const files = listing.then(() => Promise.all(found));
  listing = files.then(
    () => {},
    () => {},
  );
  return (await files).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<NamedFile[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    /** @type {Blob} */
    const file = await new Promise((resolve) => {
      // A file that cannot be opened is listed as empty, so that the others still load.
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(new Blob()));
    });
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat();
    const files = entries.filter((it) => it.isFile);
    while (files.length > 0) {
      found.push(...(await Promise.all(files.splice(0, FILES_AT_ONCE).map(filesIn))));
    }
    for (const folder of entries.filter((it) => it.isDirectory)) found.push(await filesIn(folder));
  }
}
