// What a visitor downloads, gzipped. The limits are for a release build: ./dev site release.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { menuItem, RECORDS, strangersSite } from "../harness/embedding.js";
import { DIST } from "../harness/host.js";
import { scenario, toJsonl } from "../harness/index.js";

const FIRST_SCREEN = 800_000;
const MORE_FOR_TERMS = 3_000_000;

/** Takes the requests made so far off the site's list, and checks what they weigh. */
function assertAtMost(limit, { requests }, t) {
  const own = requests.splice(0).filter(({ url }) => url.startsWith("/topicary/"));
  const names = own.map(({ url }) => url.replace("/topicary/", "") || "index.html");
  const sizes = names.map((name) => gzipSync(readFileSync(join(DIST, name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  const report = `${total} of ${limit} bytes: ${names.map((name, at) => `${name} ${sizes[at]}`).join(", ")}`;
  t.diagnostic(report);
  assert.ok(total <= limit, report);
}

scenario("the site's first screen is within its limit", async (stage) => {
  const site = await strangersSite(stage);
  await stage.open(`${site.origin}/topicary/`);
  await stage.page.getByRole("button", { name: "Choose files" }).waitFor();
  assertAtMost(FIRST_SCREEN, site, stage.t);
});

scenario("so is a prebuilt hierarchy", async (stage) => {
  const site = await strangersSite(stage);
  await site.example("prebuilt");
  await menuItem(stage.page).click();
  assertAtMost(FIRST_SCREEN, site, stage.t);
});

scenario("and so is what Terms needs on top, for English text", async (stage) => {
  const site = await strangersSite(stage);
  await site.example("drop-zone");
  await site.event("ready");
  assertAtMost(FIRST_SCREEN, site, stage.t);

  await stage.drop({ "records.jsonl": toJsonl(RECORDS) });
  await menuItem(stage.page).click();
  assertAtMost(MORE_FOR_TERMS, site, stage.t);
});
