import { resolve } from "node:path";

/** @type {typeof import("../../web/types/api.js")} */
export const { build } = await import(resolve("dist/node.js"));

/** @param {import("../../web/types/api.js").Hierarchy} hierarchy */
export const topItems = ({ nodes }) =>
  nodes.filter((node) => node.parents.length === 0 && !node.remainder);
