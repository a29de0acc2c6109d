// What a user does with categories of their own.
import { idle } from "./engine.js";
import { ENGLISH } from "./models.js";
import { eventually } from "./view.js";
import { openWith } from "./workbench.js";

/** All of the workbench, over Overview, and the screen for the categories. */
export async function openCategories(tools, files) {
  // From words alone, which is quicker and shows the same screens.
  tools.site.replies.set(`models/${ENGLISH}/files.json`, "{}");
  const bench = await openWith(tools, files, "");
  const { button, dialog } = bench;
  const { page } = tools;
  const category = (label) =>
    dialog
      .getByRole("treeitem")
      .filter({ has: page.getByText(label, { exact: true }) })
      .first();

  async function sheet(name) {
    if ((await dialog.count()) === 0) await button("Categories").click();
    await bench.tab(name);
  }

  return {
    ...bench,
    sheet,
    category,

    /** Waits until the outline has this category with this many documents. */
    async holds(label, count) {
      await eventually(() => category(label).locator(".count").textContent(), String(count));
      await idle(page);
    },

    /** Types a category's name into a picker, and chooses it. */
    async pick(picker, label) {
      await page.getByRole("combobox", { name: picker }).last().fill(label);
      await page.keyboard.press("Enter");
    },

    async learnFrom(column) {
      await sheet("Learn from a column");
      await dialog.getByRole("radio", { name: column, exact: true }).check();
      await button(`Learn from “${column}”`).click();
      await dialog.getByText(/categories are kept/).waitFor();
      await idle(page);
    },
  };
}
