// The API's options for categories, and what it tells of them.

/** @import { BuildOptions, Edit, Hierarchy } from "../types/api.js" */
/** @import { EngineLine } from "./engine-line.js" */

/**
 * The edits that the options ask for, before the caller's own.
 * @param {EngineLine} engine
 * @param {Pick<BuildOptions, "sortInto" | "learnFrom" | "keepCategories">} options
 * @returns {Promise<Edit[]>}
 */
export async function editsFor(engine, { sortInto, learnFrom, keepCategories }) {
  /** @type {Edit[]} */
  const edits = [];
  if (sortInto != null) {
    const categories = Array.isArray(sortInto)
      ? sortInto.map((category) => (typeof category === "string" ? { label: category } : category))
      : await engine.ask({ ReadCategories: {} }, new Blob([sortInto]));
    if (categories.length === 0) throw new Error("There are no categories to sort into.");
    edits.push({ edit: "sort-into", categories });
  }
  if (learnFrom != null) edits.push({ edit: "learn-from", column: learnFrom });
  if (keepCategories) edits.push({ edit: "keep" });
  return edits;
}

/**
 * Each document's place, and the edits with which a later build moves none of them.
 * @param {EngineLine} engine
 * @param {Edit[]} edits
 * @param {{ settled?: { from: number, edits: Edit[] }, documents: number }} summary
 * @returns {Promise<Pick<Hierarchy, "edits" | "places">>}
 */
export async function keptBy(engine, edits, { settled, documents }) {
  const which = { All: { concept: null, filter: [] } };
  const page = await engine.ask({
    Coding: { which, start: 0, length: documents, alternatives: 0 },
  });
  return {
    edits: settled ? [...edits.slice(0, settled.from), ...settled.edits] : edits,
    places: page.documents.map((/** @type {any} */ { id, categories, by, confidence }) => ({
      id,
      categories,
      by,
      confidence: confidence == null ? null : confidence / 100,
    })),
  };
}
