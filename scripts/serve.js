// Serves dist/ to this machine alone and opens it in the default browser.
import { spawn } from "node:child_process";
import { serve } from "./static-server.js";

const USUAL_PORT = 8080;
const mounts = { "/": "dist" };
const [port] = process.argv.slice(2);

const server = port
  ? await serve({ mounts, port: Number(port) })
  : await serve({ mounts, port: USUAL_PORT }).catch(() => serve({ mounts }));
console.log(`Topicary is at ${server.origin}/ (Ctrl+C stops it)`);

const opener = process.platform === "darwin" ? "open" : "xdg-open";
spawn(opener, [server.origin], { stdio: "ignore" }).on("error", () =>
  console.log("Open that address in a browser."),
);
