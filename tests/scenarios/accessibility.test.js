// Every screen passes axe-core and fits its window: light and dark, wide and on a phone.
import assert from "node:assert/strict";
import { collection, eventually, idle, scenario, toCsv, view } from "../harness/index.js";

const FILES = { "records.csv": toCsv(collection({ size: 150 })), "empty.txt": "" };
const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const SETUPS = {
  "in the light": { colorScheme: "light" },
  "in the dark, by touch at 390 px": { colorScheme: "dark", ...PHONE },
};

for (const [name, options] of Object.entries(SETUPS)) {
  scenario(
    `every screen is accessible ${name}`,
    options,
    async ({ page, open, drop, assertAccessible }) => {
      const { button, ready, tab } = view(page);
      const press = (target) => (options.hasTouch ? target.tap() : target.click());
      const pane = (label) =>
        options.hasTouch && press(page.locator(".pane-switch").getByText(label));
      const check = async (selector) => {
        const shown = page.locator(selector).first();
        await shown.waitFor();
        await assertAccessible();
        const { x, width } = await shown.boundingBox();
        assert.ok(x >= 0 && x + width <= page.viewportSize().width, `${selector} sticks out`);
      };
      const checkPanel = async (label, selector) => {
        await press(page.getByRole("button", { name: label }).first());
        await check(selector);
        await page.keyboard.press("Escape");
        await eventually(
          () => page.getByRole("button", { name: label }).and(page.locator(":focus")).count(),
          1,
        );
      };

      await open();
      await check(".welcome");
      await checkPanel(/^Paste text/, "dialog");
      await drop({ "empty.txt": "" });
      await check(".trouble .card");
      await drop(FILES);
      await ready();
      await press(page.getByRole("menuitem").first());
      await page.getByRole("menu").nth(1).waitFor();
      await check(".header-tools");
      await checkPanel(/^Sources/, "dialog");
      await checkPanel(/^Settings/, "dialog");
      await checkPanel(/^Edits/, "dialog");
      await checkPanel(/^Export/, "dialog");
      await checkPanel(/^Project/, "dialog");
      await checkPanel(/^Filter/, ".filter-values");
      await page.getByRole("combobox", { name: "Find a concept" }).fill("an");
      await check("[role=listbox] [role=option]");
      await page.keyboard.press("Escape");

      await pane("Graph");
      const pictures = {
        "Whole graph": ".atlas-label",
        Treemap: ".tile",
        "Over time": ".period",
        "By group": ".groups .cell",
        Names: ".names",
        Compare: ".picture table",
        Graph: ".node[aria-current]",
      };
      for (const [picture, selector] of Object.entries(pictures)) {
        await tab(picture);
        await check(selector);
      }

      await pane("Documents");
      await checkPanel(/^Edit$/, "dialog");
      await press(button("Only these"));
      await check(".listed");
      await tab("In context");
      await check(".context");
      await press(page.locator(".context").first());
      await check(".reader-text");
    },
  );
}

scenario("two fingers zoom the graph", PHONE, async ({ page, context, open, drop }) => {
  await open();
  await drop(FILES);
  await view(page).ready();
  await page.locator(".pane-switch").getByText("Graph").tap();
  await idle(page);
  const width = async () => (await page.locator(".node").first().boundingBox()).width;
  const before = await width();
  const devtools = await context.newCDPSession(page);
  const touch = (type, gap) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: [-gap, gap].map((offset, id) => ({ id, x: 195 + offset, y: 640 })),
    });
  await touch("touchStart", 40);
  await touch("touchMove", 80);
  await eventually(async () => Math.round((await width()) / before), 2);
});
