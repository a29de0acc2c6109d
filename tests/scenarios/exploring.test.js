// Finding, combining, filtering, charts and settings.
import assert from "node:assert/strict";
import {
  collection,
  engines,
  eventually,
  GROWING_NAME,
  idle,
  openWith,
  scenario,
  toCsv,
  view,
} from "../harness/index.js";

const RECORDS = collection({ size: 600, plain: true });
const has =
  (word) =>
  ({ title, text }) =>
    new RegExp(`\\b${word}\\b`, "i").test(`${title} ${text}`);
const count = (...tests) => RECORDS.filter((record) => tests.every((test) => test(record))).length;

const explore = (tools, { address, records = RECORDS } = {}) =>
  openWith(tools, { "records.csv": toCsv(records) }, address);

const passing = (page) => () => page.locator(".filter-chips > span").textContent();

scenario(
  "a concept is found by typing, and Back, Forward and the address follow",
  async (tools) => {
    const { page, context, drop } = tools;
    const { button, path, selected } = await explore(tools);
    await page.getByRole("combobox", { name: "Find a concept" }).fill("QUAS");
    await page.getByRole("option", { name: /quasar.*astronomy › galaxy/ }).waitFor();
    await page.keyboard.press("Enter");
    await eventually(path, ["All documents", "astronomy", "galaxy", "quasar"]);
    await button("astronomy").click();
    await selected("astronomy");
    await page.goBack();
    await selected("quasar");
    const address = page.url();
    await page.goBack();
    await selected("All documents");
    await page.goForward();
    await selected("quasar");

    const other = await context.newPage();
    await other.goto(address);
    await other.locator(".welcome, .workspace").waitFor();
    await drop({ "records.csv": toCsv(RECORDS) }, other.locator("topicary-view"));
    await view(other).selected("quasar");
  },
);

scenario("concepts combine with and and not", async (tools) => {
  const { page } = tools;
  const { button, select } = await explore(tools);
  await select("insulin");
  await button("Only these").click();
  await select("pancreas");
  await button("Not these").click();
  const left = count(has("insulin"), (record) => !has("pancreas")(record));
  await eventually(passing(page), `${left} of 600 documents`);
  await select("diabetes");
  await eventually(
    () => page.locator(".virtual-list li").first().getAttribute("aria-setsize"),
    `${left}`,
  );
  await button("Remove filter: and insulin").click();
  await eventually(passing(page), `${600 - count(has("pancreas"))} of 600 documents`);
});

scenario("counts follow a filter by field and by dates", async (tools) => {
  const { page } = tools;
  const { button, item } = await explore(tools);
  await button("Filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("group");
  await page.getByRole("checkbox", { name: "North" }).check();
  await page.getByRole("textbox", { name: "From" }).fill("2020/3");
  await page.keyboard.press("Enter");
  const passes = ({ group, date }) => group === "North" && date >= "2020-03";
  await eventually(passing(page), `${count(passes)} of 600 documents`);
  await eventually(
    () => item("music").locator(".count").textContent(),
    `${count(passes, has("music"))}`,
  );
  await page.keyboard.press("Escape");
  await button("Clear filters").click();
  await eventually(() => item("music").locator(".count").textContent(), "120");
});

scenario("an impossible date or range is refused", async (tools) => {
  const { page } = tools;
  const { button } = await explore(tools);
  await button("Filter").click();
  const enter = async (name, date) => {
    const box = page.getByRole("textbox", { name, exact: true });
    await box.fill(date);
    await box.press("Enter");
    await idle(page);
    return box.evaluate((input) => input.validationMessage);
  };
  assert.match(await enter("From", "2021-02-30"), /no such date/);
  assert.equal(await enter("From", "2021"), "");
  assert.match(await enter("To", "2019"), /end before it starts/);
  await eventually(passing(page), `${count(({ date }) => date >= "2021")} of 600 documents`);
});

scenario("the chart states what it leaves out, and Compare follows its filter", async (tools) => {
  const { page } = tools;
  const dated = (record, at) => ({ ...record, date: ["", "1900-01-01"][at] ?? record.date });
  const records = RECORDS.map(dated);
  const { tab } = await explore(tools, { records });
  await tab("Over time");
  await page.getByText("1 document with no date, 1 document from before 2015.").waitFor();
  await page.getByRole("button", { name: /^2024: / }).click();
  await tab("Compare");
  await page
    .getByText(`Over ${records.filter(({ date }) => date >= "2024").length} documents`)
    .waitFor();
});

scenario("a reviewer finds the subtopic that is growing", async (tools) => {
  const { page } = tools;
  const records = collection({ size: 2000 });
  const { selected, tab } = await explore(tools, { address: "", records });
  await tab("Over time");
  const named = GROWING_NAME;
  await page
    .getByRole("group", { name: "Growing" })
    .getByRole("button", { name: named })
    .first()
    .click();
  await selected(named);
  const share = async (year) => {
    const bar = page.getByRole("button", { name: new RegExp(`^${year}: .*%$`) });
    return parseFloat((await bar.locator("title").textContent()).split(", ").pop());
  };
  assert.ok((await share(2024)) > 3 * (await share(2018)));
  await page.getByRole("button", { name: /^2024: / }).click();
  await eventually(
    passing(page),
    `${records.filter(({ date }) => date >= "2024").length} of 2,000 documents`,
  );
});

scenario("an analyst compares two groups' concepts", async (tools) => {
  const { page } = tools;
  const { button, tab } = await explore(tools);
  await button("Filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("group");
  for (const name of ["North", "South"]) await page.getByRole("checkbox", { name }).check();
  await tab("By group");
  await page.getByRole("combobox", { name: "Group by" }).selectOption("group");
  const expected = ["North", "South"].map((name) => {
    const inGroup = ({ group }) => group === name;
    return `${count(inGroup, has("medicine"))} of ${count(inGroup)} documents`;
  });
  const cells = page.getByRole("img", { name: /^medicine in/ }).locator("title");
  await eventually(
    async () => (await cells.allTextContents()).map((tip) => tip.split(/: |, /)[1]).sort(),
    expected.sort(),
  );
});

scenario("a mention in context leads to its document, and that to its concepts", async (tools) => {
  const { page } = tools;
  const { select, selected, tab } = await explore(tools);
  await select("oboe");
  await tab("In context");
  const mentions = RECORDS.flatMap(
    ({ title, text }) => `${title} ${text}`.match(/\boboe\b/gi) ?? [],
  );
  await eventually(
    () => page.locator(".virtual-list li").first().getAttribute("aria-setsize"),
    `${mentions.length}`,
  );
  await page.locator(".context").nth(2).click();
  await page.locator(".reader .is-focus mark", { hasText: "oboe" }).first().waitFor();
  await page.locator(".reader-concepts").evaluate((details) => (details.open = true));
  await page.locator(".reader-concepts").getByRole("button", { name: "orchestra" }).click();
  await selected("orchestra");
});

scenario("the treemap sizes concepts by their documents and selects them", async (tools) => {
  const { page } = tools;
  const records = RECORDS.filter(({ topic, subtopic }) => topic !== "music" || subtopic !== "jazz");
  const { selected, tab } = await explore(tools, { records });
  await tab("Treemap");
  const tile = (name) => page.locator(".tile", { hasText: name });
  // A tile is drawn two pixels inside its area, to leave a gap.
  const area = (name) =>
    tile(name)
      .locator("rect")
      .boundingBox()
      .then(({ width, height }) => (width + 4) * (height + 4));
  await eventually(async () => ((await area("energy")) / (await area("music"))).toFixed(1), "1.5");
  await tile("turbine").click();
  await selected("turbine");
});

scenario("settings apply without reading the files again", async (tools) => {
  const { page } = tools;
  const { button, select, menu, ready } = await explore(tools);
  const [engine] = engines(page);
  await engine.evaluate(
    () => (Blob.prototype.arrayBuffer = () => Promise.reject(new Error("read again"))),
  );
  await button("Settings").click();
  await page.getByRole("textbox", { name: "Stop words" }).fill("Music, energy");
  await page.getByRole("textbox", { name: "Must-have terms" }).fill("still unclear");
  await button("Apply").click();
  await ready();
  await eventually(
    async () => (await menu(0)).filter((line) => /^(music|energy|jazz) /.test(line)),
    ["jazz 40"],
  );
  await select("still unclear");
  assert.deepEqual(engines(page), [engine]);
});
