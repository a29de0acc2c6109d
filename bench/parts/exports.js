// Every export of an Overview.
import { statSync } from "node:fs";
import { collection } from "../data.js";
import { options } from "../options.js";
import { median, table, time } from "../report.js";
import { command } from "../surfaces/programs.js";
import { button, dropAndBuild, exported, inTab } from "../surfaces/tab.js";

/** The command's format for each button of the Export dialog, if it has one. */
const EXPORTS = {
  "Report as HTML": "report",
  "Report as DOCX": "docx",
  "Names as CSV": "names-csv",
  "Codebook as CSV": "codebook",
  "Your rows as XLSX": "xlsx",
  "Your rows as CSV": "rows-csv",
  "Records by concept as CSV": "pairs-csv",
  "References as RIS": "ris",
  "Figure as SVG": "svg",
  "Figure as PNG": "",
  "Graph as GraphML": "graphml",
  "Graph as DOT": "dot",
  "Concepts as CSV": "csv",
  "Concepts as Markdown": "markdown",
  "Taxonomy as SKOS": "skos",
  "Concepts with documents as HTML": "html",
  "Concepts with documents as JSON": "json",
  "Save to file": "",
};

const row = table("Exports", [
  "collection",
  "export",
  "size",
  "Chromium",
  "command, with the build",
]);
for (const name of options.on("bbc")) {
  await inTab("/", async (page) => {
    await dropAndBuild(page, collection(name));
    await button(page, "Export").click();
    for (const [label, format] of Object.entries(EXPORTS)) {
      const site = await median(() => exported(page, button(page, label)));
      const native = format && time(await command(collection(name), { format }));
      row(name, label, `${Math.ceil(statSync(site.path).size / 1000)} KB`, time(site), native);
    }
  });
}
