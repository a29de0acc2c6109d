// Reads one file at a time with a heavy reader, whose module is fetched on first use.
// In: a Job. Out: {started}, once the module is there, then a Result.
import { loadWasm } from "./load-wasm.js";
import initOffice, * as office from "./topicary-office.js";
import initPdf, * as pdf from "./topicary-pdf.js";

/**
 * @typedef {{path: string, blob: Blob}} NamedBlob
 * @typedef {NamedBlob & {reader: "office" | "archive" | "pdf", options: string}} Job
 * @typedef {{readings: Blob[], files: NamedBlob[]}} Output Readings as JSON, and unpacked files.
 * @typedef {Output | {crashed: true} | {unavailable: string}} Result
 */

/** @type {Promise<unknown> | undefined} */
let officeLoading;
/** @type {Promise<unknown> | undefined} */
let pdfLoading;

self.onmessage = async (/** @type {MessageEvent<Job>} */ { data }) => {
  self.postMessage(await serve(data));
};

/**
 * @param {Job} job
 * @returns {Promise<Result>}
 */
async function serve(job) {
  try {
    await (job.reader === "pdf"
      ? (pdfLoading ??= loadWasm("topicary-pdf_bg.wasm", initPdf))
      : (officeLoading ??= loadWasm("topicary-office_bg.wasm", initOffice)));
  } catch (error) {
    return { unavailable: `Its reader did not start. ${/** @type {Error} */ (error).message}` };
  }
  self.postMessage({ started: true });
  try {
    return read(job, new Uint8Array(await job.blob.arrayBuffer()));
  } catch {
    return { crashed: true };
  }
}

/**
 * @param {Job} job
 * @param {Uint8Array} bytes
 * @returns {Output}
 */
function read({ reader, path, options }, bytes) {
  /** @type {Output} */
  const { readings, files } = { readings: [], files: [] };
  /** @type {(path: string, bytes: Uint8Array) => void} */
  const onFile = (path, bytes) => void files.push({ path, blob: blobOf(bytes) });
  /** @type {(json: Uint8Array) => void} */
  const onFailure = (json) => void readings.push(blobOf(json));
  const own =
    reader === "archive"
      ? office.unpack(path, bytes, onFile, onFailure)
      : (reader === "pdf" ? pdf : office).read(path, bytes, options);
  return { readings: [blobOf(own), ...readings], files };
}

/** @param {Uint8Array} bytes */
const blobOf = (bytes) => new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)]);
