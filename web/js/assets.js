/**
 * Where one of the site's own files is.
 * @param {string} name
 */
export const assetUrl = (name) => new URL(name, import.meta.url).href;

/**
 * Starts one of the site's own scripts as a worker.
 * @param {string} name
 */
export const startWorker = (name) => new Worker(assetUrl(name), { type: "module" });
