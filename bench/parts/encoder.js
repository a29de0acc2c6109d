// The sentence encoder on one core, beside onnxruntime and onnxruntime-web with their 8-bit model.
import { execFileSync } from "node:child_process";
import { modelIds } from "../../scripts/site/models.js";
import { rows } from "../data.js";
import { options } from "../options.js";
import { table, times } from "../report.js";
import { prepare } from "../surfaces/programs.js";
import { inTab, served } from "../surfaces/tab.js";

const PROGRAM = process.env.TOPICARY_ENCODE ?? "target/release/examples/encode";
const PEER = "target/onnxruntime-web/node_modules/onnxruntime-web/dist";
const TEXTS_EACH = 150;
const CHARACTERS = 160;

/**
 * Runs the site's encoder worker on the page's own thread, whose processor time can be read.
 * @param {{ model: string, variant: string, texts: string[] }} job
 */
async function loadOurs({ model, variant, texts }) {
  self.name = "{}";
  await import(`${origin}/encoder-worker.js`);
  /** @type {(method: string, argument: unknown) => Promise<void>} */
  const call = (method, argument) =>
    new Promise((resolve, reject) => {
      self.postMessage = ({ error }) => (error ? reject(new Error(error)) : resolve());
      self.dispatchEvent(new MessageEvent("message", { data: { method, argument } }));
    });
  const file = async (/** @type {string} */ name) =>
    new Uint8Array(await (await fetch(`models/${model}/${name}.safetensors`)).arrayBuffer());
  await call("load", {
    module: await WebAssembly.compileStreaming(fetch(`topicary-encoder-${variant}_bg.wasm`)),
    isRelaxed: variant === "relaxed",
    files: [await file("network"), await file("latin")],
  });
  Object.assign(self, { encodeAll: () => call("encode", texts) });
}

/** @param {number[][][]} batches */
async function loadPeer(batches) {
  const { env, InferenceSession, Tensor } = await import(`${origin}/ort.wasm.bundle.min.mjs`);
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create("/peer.onnx");
  const encodeAll = async () => {
    for (const batch of batches) {
      const tensor = (/** @type {(id: number) => number} */ value) =>
        new Tensor("int64", batch.flat().map(value).map(BigInt), [batch.length, batch[0].length]);
      await session.run({
        input_ids: tensor((id) => id),
        attention_mask: tensor(() => 1),
        token_type_ids: tensor(() => 0),
      });
    }
  };
  Object.assign(self, { encodeAll });
}

/**
 * The least processor time of a few runs, so the first run's compiling does not count.
 * @type {<T>(load: (job: any) => Promise<void>, job: T) => Promise<number>}
 */
const secondsInTab = (load, job) =>
  inTab("/blank.html", async (page) => {
    await page.evaluate(load, job);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const used = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    };
    const runs = [];
    while (runs.length < options.runs) {
      const before = await used();
      await page.evaluate("encodeAll()");
      runs.push((await used()) - before);
    }
    return Math.min(...runs);
  });

if (!process.env.TOPICARY_ENCODE)
  prepare("cargo build -q --release -p topicary-models --example encode");
prepare("npm install -s --no-audit --no-fund --prefix target/onnxruntime-web onnxruntime-web@1.31");

const openings = options.on("bbc", "banking").flatMap((name) =>
  rows(name)
    .slice(0, TEXTS_EACH)
    .map(({ title = "", text }) => [...`${title} ${text}`].slice(0, CHARACTERS).join("")),
);
const input = JSON.stringify(openings);
const native = JSON.parse(
  execFileSync("python", ["bench/encoder_peer.py", PROGRAM], { input, encoding: "utf8" }),
);
if (!native.sameTokens) throw new Error("The encoder's tokens are not those of the peer.");
const tokens = native.batches.flat(2).length;

const row = table(`The encoder on one core, over ${tokens.toLocaleString("en")} tokens`, [
  "where",
  "instructions",
  "tokens a second",
  "the peer's",
  "ratio",
]);
const rate = (/** @type {number} */ seconds) =>
  (Math.round(tokens / seconds / 100) * 100).toLocaleString("en");
for (const [kernel, seconds] of Object.entries(native.seconds)) {
  row(
    "native",
    kernel,
    rate(seconds),
    rate(native.peerSeconds),
    times(native.peerSeconds / seconds),
  );
}

served.set("/peer.onnx", native.model);
for (const name of ["ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm"]) {
  served.set(`/${name}`, `${PEER}/${name}`);
}
const [model] = await modelIds();
const peer = await secondsInTab(loadPeer, native.batches);
for (const variant of ["plain", "relaxed"]) {
  const seconds = await secondsInTab(loadOurs, { model, variant, texts: native.texts });
  row("Chromium", `${variant} SIMD`, rate(seconds), rate(peer), times(peer / seconds));
}

const { cosine, peerCosine } = native;
console.log(
  `\nCosine to the published model: ${cosine.mean.toFixed(3)} on average and ` +
    `${cosine.least.toFixed(3)} at least. The peer's average is ${peerCosine.toFixed(3)}.`,
);
