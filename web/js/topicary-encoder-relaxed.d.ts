export { default, load } from "./topicary-encoder-plain.js";
