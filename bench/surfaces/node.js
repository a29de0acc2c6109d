import { resolve } from "node:path";

/** @type {typeof import("../../web/types/api.js")} */
export const { build } = await import(resolve("dist/node.js"));
