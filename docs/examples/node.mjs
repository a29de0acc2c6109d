import { readFile } from "node:fs/promises";
import { argv } from "node:process";
import { build } from "topicary";

const path = argv[2];
const { nodes } = await build([new File([await readFile(path)], path)]);
for (const { label, parents, documents } of nodes) {
  if (parents.length === 0) console.log(`${label} (${documents.length})`);
}
