// What a user does to correct, keep and export a hierarchy.

import { idle } from "./engine.js";
import { view } from "./view.js";

/** Opens the site, drops files on it, and gives the workbench once their hierarchy is shown. */
export async function openWith({ page, open, drop }, files, address = "#method=terms") {
  const bench = workbench(page);
  await open(address);
  await drop(files);
  await bench.ready();
  return bench;
}

/** All of `view`, and the dialogs. */
export function workbench(page) {
  const shown = view(page);
  const { button, choose, select } = shown;
  const dialog = page.getByRole("dialog");

  /** Fills in the edit dialog and submits it. */
  async function propose(label, operation, { name, other, check = [] } = {}) {
    await select(label);
    await button("Edit").click();
    await idle(page);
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
    ...shown,
    dialog,
    propose,
    close,
    saved: () => page.getByRole("button", { name: /^Project .* Saved$/ }).waitFor(),
    named: (name) => page.locator(".project-button bdi").getByText(name, { exact: true }).waitFor(),
    projects: page.locator(".saved-project"),

    async edit(...how) {
      await propose(...how);
      await dialog.waitFor({ state: "detached" });
      await idle(page);
    },

    /** The text of each edit in the list. */
    async edits() {
      await shown.ready();
      await button("Edits").click();
      await dialog.getByRole("status").waitFor();
      const texts = await dialog.getByRole("listitem").allInnerTexts();
      await close();
      return texts.map((text) => text.replaceAll(/\s+/g, " ").trim());
    },

    /** The name of each source. */
    async sources() {
      await shown.ready();
      await button("Sources").click();
      await dialog.getByRole("status").first().waitFor();
      const names = await dialog.locator(".source-name").allTextContents();
      await close();
      return names;
    },

    /** Presses a button of the export dialog, and returns the path of the file that it saves. */
    async exported(download, name, check = []) {
      await shown.ready();
      await button("Export").click();
      for (const option of check) await dialog.getByLabel(option).check();
      const path = await download(() => button(name, dialog).click());
      await close();
      return path;
    },

    /** Deletes the one stored project, and waits until it has left the storage. */
    async deleteProject() {
      await page.getByRole("button", { name: /^Delete ./ }).click();
      await button("Delete").click();
      await page.getByRole("region", { name: "Your projects" }).waitFor({ state: "detached" });
    },

    async closeProject() {
      await page.getByRole("button", { name: /^Project / }).click();
      await button("Close project").click();
    },
  };
}
