import assert from "node:assert/strict";
import { filesIn } from "../../scripts/site/files.js";
import { toDocx, toPdf } from "../harness/documents.js";
import { menuItem } from "../harness/embedding.js";
import { DIST } from "../harness/host.js";
import { collection, scenario, toCsv, workbench } from "../harness/index.js";

const SECRET = "quagga";
const TEXT = `The ${SECRET} had the polio vaccine. Then the ${SECRET} had the measles vaccine.`;

scenario(
  "a full run asks for the site's own files and sends nothing",
  { serviceWorkers: "allow" },
  async (stage) => {
    const { context, page, site } = stage;
    const sent = [];
    context.on("request", (request) => sent.push(request));
    page.on("websocket", (socket) => assert.fail(`a socket to ${socket.url()}`));

    const bench = workbench(page);
    await stage.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await stage.drop({
      [`${SECRET}.csv`]: toCsv(
        collection({ size: 90 }).map((row) => ({ ...row, id: SECRET + row.id })),
      ),
      [`${SECRET}.pdf`]: toPdf([TEXT]),
      [`${SECRET}.docx`]: toDocx([`Of late: ${TEXT}`]),
      [`${SECRET}.html`]: `<p>${SECRET} bees</p><img src="${site.origin}/${SECRET}.png">`,
    });
    await page.getByRole("status").getByText("93 documents").waitFor({ state: "attached" });
    for (const method of ["Themes", "Terms"]) {
      await bench.button(method).click();
      await menuItem(page).click();
    }
    await bench.edit("polio", "Rename", { name: SECRET });
    await bench.exported(stage.download, "Figure as PNG");
    await page.getByRole("searchbox").fill(SECRET);
    await page.keyboard.press("Enter");
    await page
      .locator(".workspace:not([inert]) .documents mark", { hasText: SECRET })
      .first()
      .click();
    await bench.saved();
    await page.reload();
    await bench.ready();

    const own = new Set(["", ...(await filesIn(DIST))].map((name) => site.url + name));
    const network = sent.filter((request) => !/^(blob|data):/.test(request.url()));
    const strays = network.filter(
      (request) => request.method() !== "GET" || !own.has(request.url().split("#")[0]),
    );
    assert.deepEqual(
      strays.map((request) => request.url()),
      [],
    );
    assert.ok(
      network.some((request) => request.url().endsWith("pdf_bg.wasm")),
      "workers are overheard",
    );

    // What arrived, headers and all, as the host would log it.
    for (const { method, url, body } of site.requests) {
      assert.deepEqual([method, own.has(site.origin + url), body], ["GET", true, ""], url);
    }
    assert.doesNotMatch(JSON.stringify(site.requests), /quagga|polio|vaccine/i);
  },
);
