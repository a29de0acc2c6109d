// The element as a guest: on strict, careless and hostile pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { menuItem, RECORDS, SCRIPT, strangersSite } from "../harness/embedding.js";
import { host } from "../harness/host.js";
import { idle, scenario, toCsv } from "../harness/index.js";
import { ROOT } from "../harness/programs.js";

const ELEMENT = '<topicary-view src="documents.jsonl" method="terms"></topicary-view>';

const guide = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");
const [OWN_ORIGIN, SECOND_ORIGIN] = guide.match(/(?<=^Content-Security-Policy: ).*/gm);
const under = (policy) => ({ headers: { "content-security-policy": policy } });

/** Visits every picture and a document, so that whatever a policy could block has been drawn. */
async function browse(page) {
  await menuItem(page, "medicine").click();
  for (const tab of await page.locator(".pictures").getByRole("tab").all()) {
    await tab.click();
    await idle(page);
  }
  await page.locator(".documents mark").first().click();
  await page.locator(".reader mark").first().waitFor();
}

scenario("it works under the guide's Content-Security-Policy", async (stage) => {
  const site = await strangersSite(stage, under(OWN_ORIGIN));
  await site.show(SCRIPT + ELEMENT);
  await browse(stage.page);
});

scenario("it works from a second origin, under the guide's policy for that", async (stage) => {
  const cdn = await host(stage.t, { headers: { "access-control-allow-origin": "*" } });
  const policy = SECOND_ORIGIN.replaceAll("https://cdn.example", cdn.origin);
  const site = await strangersSite(stage, under(policy));
  await site.show(`<script type="module" src="${cdn.url}topicary.js"></script>${ELEMENT}`);
  await browse(stage.page);
  await stage.drop({
    "page.html": "<h1>Bees</h1><p>Bees make honey from the nectar of flowers.</p>",
  });
  assert.equal((await site.event("built", 2)).documents, RECORDS.length + 1);
});

const without = (part) => under(OWN_ORIGIN.replace(part, ""));
const FAULTS = {
  "a missing page module": [
    { "topicary-web_bg.wasm": { status: 404 } },
    /topicary-web_bg.wasm is missing/,
  ],
  "a missing engine": [
    { "topicary-worker_bg.wasm": { status: 404 } },
    /topicary-worker_bg.wasm is missing/,
  ],
  "a forbidden engine": [{ "topicary-worker_bg.wasm": { status: 403 } }, /refused .*403/],
  "a page in the engine's place": [
    { "topicary-worker_bg.wasm": "<!doctype html>" },
    /wasm is damaged/,
  ],
  "a missing worker script": [
    { "engine-worker.js": { status: 404 } },
    /engine-worker.js.* missing/,
  ],
  "a missing word table": [{ "tables/english.tsv": { status: 404 } }, /english.tsv/],
  "a policy against wasm": [{}, /add 'wasm-unsafe-eval'/, without("'wasm-unsafe-eval'")],
  "a policy against fetching": [{}, /blocked.*connect-src/, without(/connect-src [^;]*/)],
  "a policy against workers": [{}, /worker-src/, under(`worker-src 'none'; ${OWN_ORIGIN}`)],
};
for (const [fault, [replies, cause, options]] of Object.entries(FAULTS)) {
  const expectedErrors = [/40[34]|Content.Security.Policy/];
  scenario(`${fault} is named as the cause`, { expectedErrors }, async (stage) => {
    const site = await strangersSite(stage, options);
    for (const [name, reply] of Object.entries(replies))
      site.replies.set(`/topicary/${name}`, reply);
    await site.show(SCRIPT + ELEMENT);
    assert.match((await site.event("error")).message, cause);
    await stage.page.getByRole("alert").getByText(cause).waitFor();
  });
}

scenario("hostile host styles change nothing in it", async (stage) => {
  const site = await strangersSite(stage);
  const hostile = `<style>
    html { font-size: 40px; color-scheme: dark }
    * { color: red !important; font: italic 900 30px/3 monospace !important; cursor: wait;
        letter-spacing: 5px; text-transform: uppercase; text-align: right; text-indent: 2em;
        white-space: pre; direction: rtl; fill: red; list-style: square; text-shadow: 2px 2px lime;
        box-sizing: content-box; --ink: red; --paper: red; --tone: red; --hue: 0 }
    div, button, section, svg, ul, .menus, .root, .app { display: none !important }
  </style>`;
  const fixed = "<style>topicary-view { position: fixed; inset: 0; height: auto }</style>";
  const pictures = [];
  for (const styles of [fixed, fixed + hostile]) {
    await site.show(styles + SCRIPT + ELEMENT);
    await menuItem(stage.page, "medicine").click();
    await stage.page.locator(".documents mark").first().waitFor();
    await idle(stage.page);
    pictures.push(await stage.page.locator(".app").evaluate(appearance));
  }
  assert.deepEqual(pictures[1], pictures[0]);
});

function appearance(app) {
  const names = [
    "color",
    "font",
    "direction",
    "letter-spacing",
    "text-transform",
    "text-shadow",
    "display",
  ];
  const parts = app.querySelectorAll(".header, .header *, .menus, .menus *, .pictures, .documents");
  return [...parts].map((part) => {
    const style = getComputedStyle(part);
    return [
      part.tagName,
      part.clientWidth,
      ...names.map((name) => style.getPropertyValue(name)),
    ].join();
  });
}

scenario(
  "it leaves the host's address, history, styles, keys and storage alone",
  { serviceWorkers: "allow" },
  async (stage) => {
    const { page } = stage;
    const site = await strangersSite(stage);
    const state = async () => ({
      place: [location.href, history.length, history.state, document.title, scrollY],
      page: [document.documentElement.outerHTML, document.adoptedStyleSheets.length],
      stored: [
        localStorage.length,
        sessionStorage.length,
        document.cookie,
        await indexedDB.databases(),
      ],
      offline: [await caches.keys(), (await navigator.serviceWorker.getRegistrations()).length],
      globals: Object.keys(window).filter((name) => !name.startsWith("__p")),
    });
    const script =
      '<script type="module">document.onclick = () => import("./topicary/topicary.js")</script>';
    await site.show(`<input aria-label="Host">${ELEMENT}<p style="height: 200vh"></p>${script}`);
    const before = await page.evaluate(state);

    await page.getByLabel("Host").click();
    await site.event("built");
    await page.evaluate(() => {
      const input = document.querySelector("input");
      input.taken = [];
      addEventListener("keydown", (event) =>
        setTimeout(() => event.defaultPrevented && input.taken.push(event.key)),
      );
    });
    await page.keyboard.type("/?f");
    assert.equal(
      await page.getByLabel("Host").inputValue(),
      "/?f",
      "it keeps its hands off the focus",
    );
    await browse(page);
    await page.getByLabel("Host").focus();
    for (const key of ["Control+z", "Control+k", "Control+f", "Escape"])
      await page.keyboard.press(key);

    assert.deepEqual(await page.evaluate(state), before);
    assert.deepEqual(await page.getByLabel("Host").evaluate((input) => input.taken), []);
    assert.ok(await page.locator(".reader").isVisible());
  },
);

scenario("two on a page are independent, even with the script loaded twice", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  const again = SCRIPT.replace(".js", ".js?again");
  await site.show(`${SCRIPT}${again}${ELEMENT}<topicary-view method="terms"></topicary-view>`);
  const [first, second] = await page.locator("topicary-view").all();
  await site.event("ready", 2);
  await stage.drop(
    { "music.csv": toCsv(RECORDS.filter(({ topic }) => topic === "music")) },
    second,
  );
  await menuItem(second).waitFor();
  await menuItem(first, "medicine").click();

  assert.equal((await site.event("select")).concept.label, "medicine");
  assert.equal(await menuItem(second, "medicine").count(), 0);
  await first.evaluate((view) => view.remove());
  await menuItem(page).click();
  assert.ok((await site.event("select", 2)).documents.length <= RECORDS.length / 5);
});

scenario("moving it keeps its state", async (stage) => {
  const site = await strangersSite(stage);
  await site.show(`${SCRIPT}${ELEMENT}<aside></aside>`);
  await menuItem(stage.page, "medicine").click();
  await stage.page.locator("topicary-view").evaluate((view) => view.nextSibling.append(view));
  await menuItem(stage.page, "(hospital|vaccine)").click();
  assert.equal(await stage.page.evaluate(() => window.heard.built.length), 1);
});

scenario(
  "added and removed 100 times, it leaves no worker and memory stays flat",
  async (stage) => {
    const { page, context } = stage;
    const site = await strangersSite(stage);
    await page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = async (...given) => {
        const made = await instantiateStreaming(...given);
        window.wasmMemory = (made.instance ?? made).exports.memory;
        return made;
      };
    });
    await site.show(SCRIPT);
    const devtools = await context.newCDPSession(page);

    // Some go before they are drawn, some in mid-build and some with a hierarchy on show.
    const cycle = async (times) => {
      const hierarchy = await (await fetch("hierarchy.json")).json();
      const documents = (await (await fetch("results.json")).json()).slice(0, 30);
      for (let turn = 0; turn < times; turn++) {
        const [source, until] = [
          [{ documents }, "built"],
          [{ hierarchy }, "built"],
          [{ documents }, "progress"],
          [{ hierarchy }, "built"],
          [{ documents }],
        ][turn % 5];
        const view = Object.assign(
          document.createElement("topicary-view"),
          { method: "terms" },
          source,
        );
        document.body.append(view);
        if (until)
          await new Promise((done) =>
            view.addEventListener(`topicary-${until}`, () => setTimeout(done, 10)),
          );
        view.remove();
      }
    };
    const measureAfter = async (times) => {
      await page.evaluate(cycle, times);
      await Promise.all(
        page.workers().map((worker) => new Promise((closed) => worker.on("close", closed))),
      );
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
      for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const { usedSize } = await devtools.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
      return { nodes, listeners: jsEventListeners, heap: usedSize, wasm };
    };

    const before = await measureAfter(10);
    const after = await measureAfter(100);
    // Each allowance is far less than what a hundred leaked elements would hold.
    const allowed = { nodes: 50, listeners: 20, heap: 2 ** 20, wasm: 2 ** 19 };
    for (const [name, growth] of Object.entries(allowed)) {
      assert.ok(after[name] - before[name] <= growth, `${name}: ${before[name]} > ${after[name]}`);
    }
  },
);

scenario("embed.html's iframe finds a relative address beside the host page", async (stage) => {
  const { page } = stage;
  const site = await strangersSite(stage);
  await page.goto(`${site.origin}/topicary/embed.html`);
  await page.locator("[name=src]").fill("documents.jsonl");
  await site.show(await page.getByLabel(/^An iframe/).inputValue());
  await menuItem(page.frameLocator("iframe")).waitFor();
});
