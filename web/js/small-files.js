// Reads small files many at a time. Each read is a round trip to the browser's own process, which
// costs more than a few kilobytes do.

/** @typedef {{ blob: Blob, resolve: (bytes: ArrayBuffer | Promise<ArrayBuffer>) => void }} Wanted */

const FILES_AT_ONCE = 64;
const READS_AT_ONCE = 6;

/** @type {Wanted[]} */
const waiting = [];
let reads = 0;

/**
 * @param {Blob} blob
 * @returns {Promise<ArrayBuffer>}
 */
export function smallFileBytes(blob) {
  return new Promise((resolve) => {
    waiting.push({ blob, resolve });
    if (reads === 0 || (reads < READS_AT_ONCE && waiting.length >= FILES_AT_ONCE)) readWaiting();
  });
}

async function readWaiting() {
  reads++;
  while (waiting.length > 0) await readTogether(waiting.splice(0, FILES_AT_ONCE));
  reads--;
}

/** @param {Wanted[]} files */
async function readTogether(files) {
  const joined = new Blob(files.map(({ blob }) => blob));
  const bytes = await joined.arrayBuffer().catch(() => undefined);
  const isWhole = bytes?.byteLength === joined.size;
  let end = 0;
  for (const { blob, resolve } of files) {
    // A file that has been changed or moved must fail alone.
    resolve(isWhole ? bytes.slice(end, (end += blob.size)) : blob.arrayBuffer());
  }
}
