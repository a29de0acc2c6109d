// Reads one file at a time with a heavy reader, whose module is fetched on first use.
// In: a Job. Out: {started}, once the module is there, then a Result.
import { loadWasm } from "./load-wasm.js";
import initOffice, * as office from "./topicary-office.js";
import initPdf, * as pdf from "./topicary-pdf.js";

/**
 * @typedef {{path: string, blob: Blob, reader: "office" | "archive" | "pdf"}} HeavyFile
 * @typedef {HeavyFile & {options: string}} Job
 * @typedef {{readings: Blob, files: HeavyFile[]}} Output JSON, and an archive's files yet to be read.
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
  /** @type {Output["files"]} */
  const files = [];
  /** @type {(path: string, bytes: BlobPart, reader: HeavyFile["reader"]) => void} */
  const onFile = (path, bytes, reader) =>
    void files.push({ path, blob: new Blob([bytes]), reader });
  const readings =
    reader === "archive"
      ? office.unpack(path, bytes, options, onFile)
      : [(reader === "pdf" ? pdf : office).read(path, bytes, options)];
  return { readings: new Blob(readings), files };
}
