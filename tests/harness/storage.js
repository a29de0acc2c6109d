// The site's database, and a second tab that shares it.
import { workbench } from "./workbench.js";

export async function secondTab({ context, site }) {
  const page = await context.newPage();
  await page.goto(site.url);
  return { page, ...workbench(page) };
}

/** Runs `work` on the stores of the site's database, and returns the results of its requests. */
export function inDatabase(page, work) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("topicary").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction(["projects", "sources"], "readwrite");
      const requests = (${work})(transaction.objectStore("projects"), transaction.objectStore("sources"));
      transaction.oncomplete = () => resolve(requests.map((request) => request.result));
      database.close();
    };
  })`);
}

/** Each stored project, with the `texts` of its sources. */
export function storedProjects(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("topicary"));
    const transaction = database.transaction(["projects", "sources"]);
    database.close();
    const projects = await result(transaction.objectStore("projects").getAll());
    const text = async (key) => (await result(transaction.objectStore("sources").get(key))).text();
    const withTexts = async (project) => ({
      ...project,
      texts: await Promise.all(project.sourceIds.map((id) => text([project.id, id]))),
    });
    return Promise.all(projects.map(withTexts));
  });
}
