// Collections in other languages: the multilingual model, and names in English.
import assert from "node:assert/strict";
import { collection, scenario, toCsv, toJsonl, topicary, view } from "../harness/index.js";
import { MULTILINGUAL, needs, weightsAsked } from "../harness/models.js";

const withModel = needs(MULTILINGUAL);

/** Each subject in each frame, several times over. */
const answers = (frames, subjects) =>
  Array.from({ length: 48 }, (_, at) => ({
    text: `${frames[at % 3].replace("{}", subjects[Math.floor(at / 3) % 4])} (${at})`,
  }));
const GERMAN = answers(
  ["Die {} ist nicht für uns da", "Wir brauchen eine andere {}", "Was ist mit der {} los"],
  ["Regierung", "Zentralbank", "Kirche", "Schule"],
);
const RUSSIAN = answers(
  ["Эта {} уже не для нас", "Нам нужна другая {}, а не эта", "Где же была {}, когда мы ждали"],
  ["церковь", "школа", "больница", "библиотека"],
);

const offer = (page) => page.getByRole("status").filter({ hasText: "A multilingual model" });

scenario("the page states the size, asks once, and fetches by script", withModel, async (stage) => {
  const { page, site } = stage;
  const { button, ready } = view(page);
  await stage.open();
  await stage.drop({ "antworten.csv": toCsv(GERMAN) });
  assert.match(await offer(page).textContent(), /It is \d\d MB/);
  await page.getByRole("menuitem").first().waitFor();
  assert.deepEqual(weightsAsked(site, MULTILINGUAL), []);
  await stage.assertAccessible();

  await button("Fetch the model").click();
  await page.getByRole("status").filter({ hasText: "words alone" }).waitFor({ state: "detached" });
  await ready();
  assert.deepEqual(weightsAsked(site, MULTILINGUAL), ["headings", "latin", "network"]);

  await stage.open();
  await stage.drop({ "otvety.csv": toCsv(RUSSIAN) });
  await ready();
  assert.equal(await offer(page).count(), 0);
  assert.deepEqual(weightsAsked(site, MULTILINGUAL), ["cyrillic", "headings", "latin", "network"]);

  await button("Settings").click();
  await page.getByLabel("Show names in English").check();
  await button("Apply").click();
  await page
    .getByRole("menuitem", { name: /церковь.*machine translation church/i })
    .first()
    .waitFor();
  await stage.assertAccessible();
});

scenario("whoever keeps to words is not asked again", withModel, async (stage) => {
  const { button, ready } = view(stage.page);
  await stage.open();
  await stage.drop({ "antworten.csv": toCsv(GERMAN) });
  await button("Keep to words").click();
  await offer(stage.page).waitFor({ state: "detached" });
  await stage.drop({ "otvety.csv": toCsv(RUSSIAN) });
  await stage.page.getByRole("status").getByText("96 documents").waitFor({ state: "attached" });
  await ready();
  assert.deepEqual(
    [await offer(stage.page).count(), weightsAsked(stage.site, MULTILINGUAL)],
    [0, []],
  );
});

scenario("an English collection asks nothing of the multilingual model", async (stage) => {
  await stage.open();
  await stage.drop({ "records.csv": toCsv(collection({ size: 90 })) });
  await view(stage.page).ready();
  assert.deepEqual(
    stage.site.requests.filter(({ url }) => url.includes(MULTILINGUAL)),
    [],
  );
});

scenario(
  "with only its scripts, a browser builds what the command does",
  withModel,
  async (stage) => {
    const records = [...GERMAN, ...RUSSIAN].map((record, id) => ({ id, ...record }));
    await stage.open();
    const built = await stage.page.evaluate(async (records) => {
      const { build } = await import("./api.js");
      return build(records, { namesIn: "en" });
    }, records);
    const flags = ["build", "-", "--format", "json", "--names-in", "en"];
    assert.deepEqual(built, JSON.parse(topicary(flags, { input: toJsonl(records) })));
    assert.ok(built.nodes.some(({ translation }) => translation?.from === "ru"));
  },
);
