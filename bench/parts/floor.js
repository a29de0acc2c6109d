// How far each method is above merely splitting the text into words and numbering them, in wasm.
import { collection, made, rows } from "../data.js";
import { options } from "../options.js";
import { median, table, time, times } from "../report.js";
import { prepare } from "../surfaces/programs.js";
import { inTab, served, siteBuild } from "../surfaces/tab.js";

/** @param {string} script */
async function numberWords(script) {
  const floor = await import(script);
  await floor.default();
  const text = new Uint8Array(await (await fetch("text")).arrayBuffer());
  const start = performance.now();
  const words = floor.numberWords(text).length;
  return { seconds: (performance.now() - start) / 1000, words };
}

prepare("cargo build -q --release --target wasm32-unknown-unknown -p topicary-floor");
prepare(
  "wasm-bindgen --target web --out-dir target/floor target/wasm32-unknown-unknown/release/topicary_floor.wasm",
);

const row = table("Above the floor, in Chromium", [
  "collection",
  "words",
  "floor",
  ...options.methods.map(String),
]);
for (const name of options.on("bbc")) {
  served.set(
    "/text",
    made(`${name}.txt`, () => [
      rows(name)
        .map(({ title, text }) => `${title}\n${text}\n`)
        .join(""),
    ]),
  );
  const floor = await median(() =>
    inTab("/blank.html", (page) => page.evaluate(numberWords, "/floor/topicary_floor.js")),
  );
  const above = [];
  for (const method of options.methods) {
    above.push(times((await siteBuild(collection(name), { method })).seconds / floor.seconds));
  }
  row(name, floor.words.toLocaleString("en"), time(floor), ...above);
}
