// What a user does to correct, keep and export a hierarchy.

import { view } from "./view.js";

export function workbench(page) {
  const { ready, selected } = view(page);
  const dialog = page.getByRole("dialog");
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });

  /** Picks a concept by its whole label in a concept finder. */
  async function choose(finder, label) {
    await finder.fill(label);
    const name = page.locator(".found-name bdi").getByText(label, { exact: true });
    await page.getByRole("option").filter({ has: name }).first().click();
  }

  async function select(label) {
    await choose(page.getByRole("combobox", { name: "Find a concept" }), label);
    await selected(label);
  }

  /** Fills in the edit dialog and submits it. */
  async function propose(label, operation, { name, other, check = [] } = {}) {
    await select(label);
    await button("Edit").click();
    await dialog.getByRole("radio", { name: operation, exact: true }).check();
    for (const option of check) await dialog.getByLabel(option).check();
    if (name) await dialog.getByRole("textbox").first().fill(name);
    if (other) await choose(dialog.getByRole("combobox"), other);
    await button(operation, dialog).click();
  }

  async function close() {
    await button("Close", dialog).click();
    await dialog.waitFor({ state: "detached" });
  }

  return {
    dialog,
    button,
    select,
    propose,
    close,
    ready,
    saved: () => page.getByRole("button", { name: /^Project .* Saved$/ }).waitFor(),
    projects: page.locator(".saved-project"),

    async edit(...how) {
      await propose(...how);
      await dialog.waitFor({ state: "detached" });
    },

    /** The text of each edit in the list. */
    async edits() {
      await button("Edits").click();
      await dialog.getByRole("status").waitFor();
      const texts = await dialog.getByRole("listitem").allInnerTexts();
      await close();
      return texts.map((text) => text.replaceAll(/\s+/g, " ").trim());
    },

    /** Presses a button of the export dialog, and returns the path of the file that it saves. */
    async exported(download, name, check = []) {
      await button("Export").click();
      for (const option of check) await dialog.getByLabel(option).check();
      const path = await download(() => button(name, dialog).click());
      await close();
      return path;
    },

    async closeProject() {
      await page.getByRole("button", { name: /^Project / }).click();
      await button("Close project").click();
    },
  };
}
