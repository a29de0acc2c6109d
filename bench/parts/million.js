// A million documents through the command, and its result in the element.
import { statSync } from "node:fs";
import { jsonl, made, rows } from "../data.js";
import { options } from "../options.js";
import { longTask, memory, orFailure, table, time } from "../report.js";
import { command, OUTPUT } from "../surfaces/programs.js";
import { inTab, peakMemory, served, timed } from "../surfaces/tab.js";

/** Each is the first half of one review and the second half of another, so that none is a copy. */
const path = made("million.jsonl", function* () {
  const texts = rows("imdb").map(({ text }) => text);
  const middles = texts.map((text) => text.lastIndexOf(" ", text.length / 2) + 1);
  for (let round = 0; round < 1e6 / texts.length; round++) {
    const halves = texts.map((text, at) => {
      const other = (at + round * 9973) % texts.length;
      return {
        id: `${round}-${at}`,
        text: text.slice(0, middles[at]) + texts[other].slice(middles[other]),
      };
    });
    yield jsonl(halves);
  }
});

function browse() {
  served.set("/hierarchy.json", OUTPUT);
  return inTab("/frame.html", async (page) => {
    await page.locator(".welcome").waitFor();
    const view = page.locator("topicary-view");
    const shown = await timed(page, () =>
      view.evaluate((view) => view.setAttribute("src", "hierarchy.json")),
    );
    const opened = await timed(page, () => page.getByRole("menuitem").first().click(), "settled");
    const longest = Math.max(shown.longestTask, opened.longestTask);
    return [
      `${time(shown)}, ${memory({ bytes: await peakMemory() })}`,
      time(opened),
      longTask(longest),
    ].join(" | ");
  });
}

const row = table("A million documents", [
  "method",
  "command",
  "its JSON",
  "shown by the element",
  "select a concept",
  "longest task over 50 ms",
]);
for (const method of options.methods) {
  const run = await command(path, { method });
  row(
    method,
    `${time(run)}, ${memory(run)}`,
    memory({ bytes: statSync(OUTPUT).size }),
    await orFailure(browse),
  );
}
