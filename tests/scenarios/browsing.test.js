// Menus, graph, documents and reader, over one selection.
import assert from "node:assert/strict";
import {
  collection,
  eventually,
  idle,
  openWith,
  scenario,
  toJsonl,
  view,
} from "../harness/index.js";

const RECORDS = collection({ plain: true });
const mentioning = (word) =>
  RECORDS.filter(({ title, text }) => new RegExp(`\\b${word}\\b`, "i").test(`${title} ${text}`));

const openTerms = (tools, records = RECORDS) =>
  openWith(tools, { "abstracts.jsonl": toJsonl(records) });

/** "polio" stands under both "virus" and "vaccine", neither of which is under the other. */
function twoParents() {
  const subjects = [
    ["virus", "vaccine", "polio"],
    ["virus", "mosquito"],
    ["vaccine", "syringe"],
    ["planet", "comet"],
    ["planet", "crater"],
    ["opera", "tenor"],
    ["opera", "aria"],
  ];
  return Array.from({ length: 140 }, (_, at) => ({
    id: `note-${at}`,
    text: subjects[at % subjects.length]
      .map((word, place) => `The ${word} was on the list${at}x${place}.`)
      .join(" "),
  }));
}

scenario("menus lead from general to specific, and on to highlighted documents", async (tools) => {
  const { page } = tools;
  const { button, item, path, selected } = await openTerms(tools);
  await item("medicine").click();
  await item("vaccine").click();
  await item("polio").click();
  await selected("polio");
  const count = mentioning("polio").length;
  assert.deepEqual(await path(), ["All documents", "medicine", "vaccine", "polio"]);
  assert.match(await item("polio").textContent(), new RegExp(`\\b${count}$`));
  await page
    .locator(".details")
    .getByText(`All ${count} documents on polio also mention vaccine.`)
    .waitFor();
  await page.locator(".node[aria-current]", { hasText: "polio" }).waitFor();
  await eventually(() => page.locator(".listed-title mark").first().textContent(), /^polio$/i);

  await page.locator(".listed").first().click();
  await eventually(() => page.locator(".reader .is-focus mark").first().textContent(), /^polio$/i);
  const first = await page.locator(".reader-text").textContent();
  await button("Next document").click();
  await eventually(async () => (await page.locator(".reader-text").textContent()) === first, false);
});

scenario(
  "a concept with several parents says so, leads to them and is drawn once",
  async (tools) => {
    const { page } = tools;
    const { item, path, selected } = await openTerms(tools, twoParents());
    await item("virus").click();
    await page.getByRole("menuitem", { name: /^polio ?, under 2 concepts/ }).click();
    await page.getByRole("heading", { name: "Stands under 2 concepts" }).waitFor();
    await eventually(() => page.locator(".node", { hasText: /polio|virus|vaccine/ }).count(), 3);
    await page
      .getByRole("list", { name: "Parents" })
      .getByRole("button", { name: "vaccine" })
      .click();
    await selected("vaccine");
    await page.locator(".node", { hasText: "polio" }).click();
    await eventually(path, ["All documents", "vaccine", "polio"]);
  },
);

scenario(
  "the graph moves on by click, grows, pans and zooms, and shows the whole",
  async (tools) => {
    const { page } = tools;
    const { button, selected, tab } = await openTerms(tools);
    const node = (label) => page.locator(".node", { hasText: label });
    await node("astronomy").click();
    await selected("astronomy");
    await page.getByRole("button", { name: "Show more under galaxy" }).click();
    await node("quasar").waitFor();
    await idle(page);

    const place = () => node("astronomy").boundingBox();
    const fitted = await place();
    await page.mouse.move(fitted.x + 20, fitted.y + 10);
    await page.mouse.down();
    await page.mouse.move(fitted.x + 70, fitted.y + 10, { steps: 3 });
    await page.mouse.up();
    await eventually(async () => Math.round((await place()).x - fitted.x), 50);
    await page.mouse.wheel(0, -200);
    await eventually(async () => (await place()).width > fitted.width * 1.2, true);
    await button("Fit to view").click();
    await eventually(place, fitted);

    await tab("Whole graph");
    await page.locator(".atlas-label", { hasText: "music" }).locator("circle").click();
    await selected("music");
  },
);

scenario("menus, graph, list and reader work by keyboard alone", async (tools) => {
  const { page } = tools;
  const { item, selected } = await openTerms(tools);
  const focused = () => page.locator("topicary-view :focus").textContent();
  const press = async (key, expected) => {
    await page.keyboard.press(key);
    await eventually(focused, expected);
  };
  await item("agriculture").focus();
  await press("e", /^energy/);
  await page.keyboard.press("ArrowRight");
  await selected("energy");
  await page.getByRole("menu", { name: "energy" }).locator(":focus").waitFor();
  await press("t", /^turbine/);
  await press("Enter", /^turbine/);
  await selected("turbine");
  await press("ArrowLeft", /^energy/);

  await page.locator(".node[aria-current]", { hasText: "turbine" }).waitFor();
  await page.locator(".canvas").focus();
  await press("Enter", /^turbine/);
  await press("Home", /^energy/);
  await press("ArrowDown", /^battery/);
  await press("ArrowUp", /^energy/);
  await page.keyboard.press("Enter");
  await selected("energy");

  await page.locator(".listed mark", { hasText: "energy" }).first().waitFor();
  await page.locator(".listed").first().focus();
  const second = await page.locator(".listed").nth(1).textContent();
  await press("ArrowDown", second);
  await press("Enter", /Stands under/);
  await press("Escape", second);
});

scenario("a long list draws only what is in sight, down to its last document", async (tools) => {
  const { page } = tools;
  await openTerms(tools, collection({ size: 3000 }));
  await view(page).tab("Documents");
  await page.locator(".listed").first().waitFor();
  await page.locator(".virtual-list").evaluate((list) => (list.scrollTop = list.scrollHeight));
  await page.locator('[aria-posinset="3000"] .listed').click();
  await page.locator(".reader-text").waitFor();
  assert.ok((await page.locator(".listed").count()) < 50);
});

scenario("a document's markup stays text, and its own direction is kept", async (tools) => {
  const { page } = tools;
  const hostile = '<img src=x onerror="alert(1)"> & <script>alert(2)</script>';
  await openTerms(tools, [{ id: "a", title: "مرحبا بالعالم", text: "نص قصير", note: hostile }]);
  await view(page).tab("Documents");
  await page.locator(".listed").click();
  await eventually(() => page.locator(".reader h2:dir(rtl)").count(), 1);
  assert.ok((await page.locator(".reader").textContent()).includes(hostile));
});
