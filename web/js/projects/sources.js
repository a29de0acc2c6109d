// What storage knows of each source's blob.

/** The id under which a source is stored. @type {WeakMap<Blob, string>} */
export const sourceIds = new WeakMap();

/** @type {WeakMap<Blob, Blob>} */
const copies = new WeakMap();

/**
 * The stored copy of a source, if there is one. A dropped file can no longer be read once the user
 * has moved or changed it, and the copy can.
 * @param {Blob} blob
 */
export const durable = (blob) => copies.get(blob) ?? blob;

/** @param {Blob[]} blobs @param {Map<string, Blob>} stored By their ids. */
export function rememberCopies(blobs, stored) {
  for (const blob of blobs)
    copies.set(blob, stored.get(sourceIds.get(blob) ?? "") ?? durable(blob));
}
