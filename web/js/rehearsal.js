// A browser compiles wasm quickly and poorly, and optimises a function only once it has run for a
// while. Builds of made-up text, while the user is still choosing files, get that done early.
import { Engine, reserveMemory } from "./topicary-worker.js";

/** Each is short, since real work has to wait for its end. */
const ROUNDS = 12;
const DOCUMENTS = 700;
const SENTENCES = 6;
const WORDS = 12000;
/** Enough for a few thousand documents. */
const MEMORY_BYTES = 48_000_000;

/**
 * Stops at its next step once there is real work.
 * @param {unknown} settings
 * @param {Map<string, Uint8Array>} tables
 * @param {() => boolean} isIdle
 */
export async function rehearse(settings, tables, isIdle) {
  const english = tables.get("english.tsv");
  if (!english || !isIdle()) return;
  reserveMemory(MEMORY_BYTES);
  const engine = new Engine();
  tables.forEach((bytes, name) => engine.addTable(name, bytes));
  const records = madeUpRecords(english);
  engine.withholdModel({ Unavailable: "This is only a rehearsal." });
  const requests = [{ ReadSource: { path: "rehearsal.jsonl" } }, { Build: { settings } }];
  for (let step = 0; step < ROUNDS * requests.length; step++) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!isIdle()) break;
    engine.handle(requests[step % requests.length], records, () => {});
  }
  engine.free();
}

/** JSON Lines of the table's words, a few of them common and most rare. @param {Uint8Array} table */
function madeUpRecords(table) {
  const lines = new TextDecoder().decode(table).split("\n");
  const words = Array.from({ length: WORDS }, (_, at) => lines[(at * 7919) % lines.length]);
  let state = 1;
  const word = () => {
    state = (state * 48271) % 2147483647;
    return words[Math.floor(WORDS ** (state / 2147483647)) - 1].split("\t")[0];
  };
  const sentence = () =>
    `The ${word()} ${word()} of A${word()}'s is in a ${word()}, and "it" has ${word()}-${word()} (2 ${word()}).\n`;
  const record = (/** @type {unknown} */ _, /** @type {number} */ id) =>
    JSON.stringify({
      id,
      title: word(),
      text: Array.from({ length: SENTENCES }, sentence).join(""),
    });
  return new TextEncoder().encode(Array.from({ length: DOCUMENTS }, record).join("\n"));
}
