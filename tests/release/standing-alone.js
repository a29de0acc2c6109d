import assert from "node:assert/strict";

/** Opens a page, and checks that it builds with the model and asks no other host for anything. */
export async function assertStandsAlone({ context, page, open }, url, start) {
  const asked = [];
  context.on("request", (request) => asked.push(new URL(request.url())));
  await open(url);
  await start?.();
  await page.getByRole("menuitem").first().waitFor();
  assert.equal(await page.getByText("built from words alone").count(), 0);
  assert.deepEqual([...new Set(asked.map(({ origin }) => origin))], [new URL(url).origin]);
  const kept = () => caches.open("topicary-models").then((cache) => cache.keys());
  assert.match(
    await page.evaluate(`(${kept})().then((all) => all.map((it) => it.url).join())`),
    /network/,
  );
}
