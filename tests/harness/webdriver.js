// Firefox and WebKit through WebDriver, since Playwright drives only its own patched builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { eventually } from "./view.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** A whole build may be one wait, in a browser that draws with no graphics card. */
const SCRIPT_MS = 240_000;

/** Starts a browser that lasts until the test ends. */
export async function firefox(t) {
  const driver = spawn("geckodriver", ["--port", "0", "--websocket-port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [line] = await once(createInterface({ input: driver.stdout }), "line");
  const options = { "moz:firefoxOptions": { args: ["-headless", "--width=1280", "--height=900"] } };
  return session(t, /Listening on (\S+)/.exec(line)[1], options, () => driver.kill());
}

/** Safari's engine, whose storage here is that of a private window. */
export async function webkit(t) {
  const free = createServer().listen(0, "127.0.0.1");
  await once(free, "listening");
  const { port } = free.address();
  await once(free.close(), "close");
  const command = ["-a", "WebKitWebDriver", `--port=${port}`];
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", command, { env, stdio: "ignore", detached: true });
  const address = `127.0.0.1:${port}`;
  await eventually(async () => (await fetch(`http://${address}/status`)).ok, true);
  return session(t, address, {}, () => process.kill(-driver.pid));
}

async function session(t, address, options, endDriver) {
  let base = `http://${address}/session`;

  async function send(path, body, method = "POST") {
    const reply = await fetch(base + path, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebDriver: ${value.error}. ${value.message}`);
    return value;
  }
  t.after(() => send("", undefined, "DELETE").finally(endDriver));

  const alwaysMatch = { ...options, timeouts: { script: SCRIPT_MS } };
  base += `/${(await send("", { capabilities: { alwaysMatch } })).sessionId}`;

  const evaluate = (code, ...args) =>
    send("/execute/sync", { script: `return (${code})(...arguments)`, args });
  return {
    goto: (url) => send("/url", { url }),
    evaluate,
    /** Drops `{ "name.csv": text }` on the element. WebDriver cannot drag from the desktop. */
    drop: async (files) => evaluate(dropOn, await evaluate(findInElement, ".app", ""), files),
    /** Does something that saves a file, and gives the file's bytes. */
    async download(action) {
      await evaluate(catchDownload);
      await action();
      return Buffer.from(await evaluate(() => window.downloaded), "base64");
    },
    /** Waits for a part of the element that matches a selector and holds some text. */
    async find(selector, text = "") {
      const found = await evaluate(findInElement, selector, text);
      return {
        node: found,
        async click() {
          // The driver scrolls only to the edge, where a bar may cover it.
          await evaluate((node) => node.scrollIntoView({ block: "center" }), found);
          await send(`/element/${found[ELEMENT]}/click`, {});
        },
        type: (text) => send(`/element/${found[ELEMENT]}/value`, { text }),
        text: () => evaluate((node) => node.textContent, found),
      };
    },
  };
}

async function findInElement(selector, text) {
  for (;;) {
    const all = document.querySelector("topicary-view").shadowRoot?.querySelectorAll(selector);
    const found = [...(all ?? [])].find((node) => node.textContent.toLowerCase().includes(text));
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

function dropOn(target, files) {
  const dataTransfer = new DataTransfer();
  for (const name in files) dataTransfer.items.add(new File([files[name]], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

function catchDownload() {
  window.downloaded = new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",").at(-1));
      reader.readAsDataURL(await (await fetch(this.href)).blob());
    };
  });
}
