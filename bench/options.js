import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    on: { type: "string" },
    methods: { type: "string", default: "overview,terms,themes" },
    runs: { type: "string", default: "3" },
    bertopic: { type: "boolean" },
    "as-built": { type: "boolean" },
  },
});

const named = resolve(process.env.CALLER_FOLDER ?? "", positionals[0] ?? "");
const isPart = existsSync(`bench/parts/${positionals[0]}.js`);
const hasFolder = positionals.length > 0 && !isPart && existsSync(named);

export const options = {
  data: hasFolder ? named : resolve("data"),
  parts: positionals.slice(hasFolder ? 1 : 0),
  methods: /** @type {import("../web/types/api.js").Settings["method"][]} */ (
    values.methods.split(",")
  ),
  runs: Number(values.runs),
  hasBertopic: Boolean(values.bertopic),
  /**
   * The collections that a part runs on.
   * @param {string[]} usual
   */
  on: (...usual) => values.on?.split(",") ?? usual,
};
