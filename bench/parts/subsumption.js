// The step that took Sanderson & Lawrie 15 seconds: 12,000 terms over 500 documents.
import { rows } from "../data.js";
import { options } from "../options.js";
import { median, table, time } from "../report.js";
import { build } from "../surfaces/node.js";

const row = table("The paper's subsumption step, in wasm", [
  "collection",
  "documents",
  "concepts",
  "selecting, linking and export",
]);
for (const name of options.on("bbc")) {
  // The longest, since shorter ones do not hold so many terms.
  const documents = rows(name)
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, 500);
  const run = await median(async () => {
    let start = 0;
    const { nodes } = await build(documents, {
      method: "terms",
      preset: "paper",
      maxTerms: 12_000,
      onProgress: ({ stage }) => stage === "linking" && (start ||= performance.now()),
    });
    return { seconds: (performance.now() - start) / 1000, nodes };
  });
  row(name, documents.length, run.nodes.length, time(run));
}
