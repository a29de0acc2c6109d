import { editsFor, keptBy } from "./categories.js";
import { EngineLine } from "./engine-line.js";
import { filesOf } from "./inputs.js";

const WITHOUT_MODEL = "The model could not be had, so this is built from words alone.";

/**
 * The API's `build`, given the platform's way to start a worker.
 * @param {(name: string) => import("./engine-line.js").EngineWorker} startWorker
 * @returns {typeof import("../types/api.js").build}
 */
export function buildWith(startWorker) {
  return async (documents, options = {}) => {
    const {
      signal,
      onProgress = () => {},
      onWarning = console.warn,
      include = "ids",
      edits: given = [],
      sortInto,
      learnFrom,
      keepCategories,
      ...settings
    } = options;
    signal?.throwIfAborted();
    const files = filesOf(documents);

    // Busy wasm hears no message, so each build has a worker of its own that an abort can end.
    const engine = new EngineLine(startWorker("engine-worker.js"), onProgress);
    const abort = () => engine.close(signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      onProgress({ stage: "reading", percent: 0 });
      // It only fetches the word tables early. The build reports whatever goes wrong with that.
      engine.ask({ WarmUp: settings }).catch(() => {});
      // A program's author has chosen this, so no user is asked about a large model.
      engine.ask({ AllowModel: null }).catch(() => {});
      const asked = await editsFor(engine, { sortInto, learnFrom, keepCategories });
      const edits = [...asked, ...given];
      const reading = files.map(([path, blob]) => engine.ask({ ReadSource: { path } }, blob));
      // Asked at once, so that the model loads while the files are read.
      const building = engine.ask({ Build: { settings, edits } });
      building.catch(() => {});
      const reports = await Promise.all(reading);
      const problems = reports.filter(({ reason }) => reason).map((r) => `${r.path}: ${r.reason}`);
      if (!reports.some((report) => report.documents)) {
        throw new Error(["There are no documents.", ...problems].join("\n"));
      }
      problems.forEach((problem) => onWarning(problem));

      const summary = await building;
      const { lack, skipped, kept_for } = summary;
      const refused = skipped.find(
        (/** @type {{ edit: number }} */ { edit }) => edit < asked.length,
      );
      if (refused) throw new Error(refused.reason);
      if (lack) onWarning(`${WITHOUT_MODEL} ${lack.Unavailable}`);
      const file = await engine.ask({ Export: { format: "json", include } });
      const hierarchy = JSON.parse(await file.text());
      return kept_for ? { ...hierarchy, ...(await keptBy(engine, edits, summary)) } : hierarchy;
    } finally {
      signal?.removeEventListener("abort", abort);
      engine.close();
    }
  };
}
