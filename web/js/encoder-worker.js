// Runs one copy of the sentence encoder, for the pool.
import { answerCalls } from "./meaning/calls.js";
import * as plain from "./topicary-encoder-plain.js";
import * as relaxed from "./topicary-encoder-relaxed.js";

/** Long enough for the browser to start optimising, before there is real work. */
const REHEARSAL = ["A short text, which is read only so that the next ones are read sooner."];

/** @type {import("./topicary-encoder-plain.js").Encoder} */
let encoder;

const methods = {
  /** @param {{module: WebAssembly.Module, isRelaxed: boolean, files: Uint8Array[]}} model */
  async load({ module, isRelaxed, files: [network, ...vocabularies] }) {
    const glue = isRelaxed ? relaxed : plain;
    await glue.default({ module_or_path: module });
    encoder?.free();
    encoder = glue.load(network, vocabularies);
  },
  rehearse: () => void encoder.encode(REHEARSAL),
  encode: (/** @type {string[]} */ texts) => encoder.encode(texts),
  vocabulariesFor: (/** @type {string[]} */ texts) => encoder.vocabulariesFor(texts),
};

answerCalls(methods);
