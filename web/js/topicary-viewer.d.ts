export { default, View } from "./topicary-web.js";
