// An answer that comes late never overrides what the user has done since.
import assert from "node:assert/strict";
import { openCategories } from "../harness/categories.js";
import { whileEngineIsBusy } from "../harness/engine.js";
import { collection, eventually, openWith, scenario, toCsv } from "../harness/index.js";

const FILES = { "papers.csv": toCsv(collection({ size: 150 })) };

scenario("the finder takes the option that was clicked, and gives way to a move", async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, FILES);
  const finder = page.getByRole("combobox", { name: "Find a concept" });
  const option = page.getByRole("option", { name: /^violin/ });
  await finder.fill("violin");
  await whileEngineIsBusy(page, async () => {
    await finder.fill("polio");
    await option.click();
  });
  await bench.selected("violin");

  await whileEngineIsBusy(page, async () => {
    await finder.fill("polio");
    await finder.press("Enter");
    await bench.item("energy").click();
  });
  await bench.selected("energy");
});

scenario("an edit that is cancelled is not made, and closes no other dialog", async (tools) => {
  const bench = await openWith(tools, FILES);
  await bench.select("polio");
  await bench.button("Edit").click();
  await bench.dialog.getByRole("textbox").fill("Salk");
  await whileEngineIsBusy(tools.page, async () => {
    await bench.button("Rename", bench.dialog).click();
    await bench.button("Cancel").click();
    await bench.button("Edits").click();
  });
  await bench.dialog.getByText("No edits yet").waitFor();
});

scenario("a date that is being typed outlasts an answer", async (tools) => {
  const { page } = tools;
  const bench = await openWith(tools, FILES);
  const from = page.getByRole("textbox", { name: "From" });
  await bench.button("Filter").click();
  await page.getByRole("combobox", { name: "Field" }).selectOption("group");
  await whileEngineIsBusy(page, async () => {
    await page.getByRole("checkbox", { name: "North" }).check();
    await from.fill("202");
  });
  assert.equal(await from.inputValue(), "202");
});

scenario("a list, a name and ticks are taken as the user left them", async (tools) => {
  const { page } = tools;
  const bench = await openCategories(tools, FILES);
  await bench.sheet("Your own list");
  await bench.dialog.getByRole("textbox").fill("Music\nEnergy");
  await whileEngineIsBusy(page, async () => {
    await bench.dialog.getByRole("textbox").fill("Music\nEnergy\nMedicine");
    await bench.button("Sort the documents into these").click();
  });
  await bench.dialog.getByText("3 categories are kept").waitFor();

  const name = bench.dialog.getByLabel("Name", { exact: true });
  await bench.category("Music").click();
  await whileEngineIsBusy(page, async () => {
    await name.fill("Sound");
    await name.press("Enter");
    await name.fill("Sound and song");
  });
  assert.equal(await name.inputValue(), "Sound and song");
  await name.press("Enter");
  await bench.category("Sound and song").waitFor();
  await bench.close();

  const ticked = () => page.locator(".coding-ticked").getByRole("status").textContent();
  await bench.tab("Correct");
  await whileEngineIsBusy(page, async () => {
    await page.locator(".coded").first().press("Shift+ArrowDown");
    await eventually(ticked, "2 ticked");
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Escape");
  });
  assert.match(await ticked(), /^Tick some/);
});
