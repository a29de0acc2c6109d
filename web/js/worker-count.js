// Each worker has a memory of its own, and a tab that takes too much is ended without a word.

/** The share of a device's memory that the workers of one pool may take. */
const SHARE = 1 / 8;

/**
 * As many workers as there are cores, and fewer where memory is short.
 * @param {number} most
 * @param {number} bytesEach
 */
export function workerCount(most, bytesEach) {
  // Only Chromium tells the memory. A phone's tab gets about that of a small device.
  const guess = /Mobile|Android/.test(navigator.userAgent) ? 2 : 8;
  const gigabytes = Reflect.get(navigator, "deviceMemory") ?? guess;
  const fitting = Math.floor((SHARE * gigabytes * 2 ** 30) / bytesEach);
  return Math.max(1, Math.min(most, navigator.hardwareConcurrency, fitting));
}
