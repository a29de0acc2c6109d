// The sample of speeches: this century's State of the Union addresses, which are public domain.
import { createRequire } from "node:module";

const YEARS = [2001, 2021];
/** The source has no paragraphs, so a passage ends with the sentence that makes it this long. */
const PASSAGE_WORDS = 70;

/** The addresses as JSON Lines, a passage each. */
export function speeches() {
  const { SOTU } = createRequire(import.meta.url)("@stdlib/dist-datasets-sotu");
  const lines = [];
  for (const { year, name, party, text } of SOTU({ range: YEARS })) {
    for (const [at, passage] of passages(text).entries()) {
      const id = `${name} ${year}, passage ${at + 1}`;
      lines.push(
        `${JSON.stringify({ id, date: String(year), text: passage, president: name, party })}\n`,
      );
    }
  }
  return lines.join("");
}

/** @param {string} text */
function passages(text) {
  const spoken = text.replaceAll(/\s*\[[^\]]*\]/g, "");
  const found = [""];
  for (const sentence of spoken.split(/(?<=[a-z\d]{3}[.?!]"?)(?<!Mrs\.)\s+(?="?[A-Z])/)) {
    const last = found.length - 1;
    if (found[last].split(" ").length < PASSAGE_WORDS)
      found[last] = `${found[last]} ${sentence}`.trim();
    else found.push(sentence);
  }
  return found;
}
