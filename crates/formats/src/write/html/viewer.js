// Browses the hierarchy that the page holds. Users' text only ever becomes text nodes.

/**
 * @typedef {{ parent: number, shared: number, of: number }} Link
 * @typedef {{ id: number, label: string, kind: string, aliases: string[], keywords: string[],
 *   links: Link[], documents: string[] }} Concept
 * @typedef {{ id: string, title: string, date?: string, url?: string, text?: string }} Entry
 */

const PAGE = 50;
const SECTIONS = /** @type {Record<string, number>} */ ({ names: 1, term: 1, remainder: 2 });

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const find = /** @type {HTMLInputElement} */ (part("find"));

/** @type {{ nodes: Concept[], documents?: Entry[], notice?: string }} */
const { nodes, documents = [], notice } = JSON.parse(part("hierarchy").textContent ?? "");
const entries = new Map(documents.map((entry) => [entry.id, entry]));
const ordered = nodes.toSorted(
  (a, b) =>
    (SECTIONS[a.kind] ?? 0) - (SECTIONS[b.kind] ?? 0) || b.documents.length - a.documents.length,
);
const roots = ordered.filter((node) => node.links.length === 0);
const children = nodes.map(() => /** @type {Concept[]} */ ([]));
for (const node of ordered) for (const link of node.links) children[link.parent].push(node);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} content
 */
function make(tag, properties, ...content) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...content);
  return element;
}

/** @param {number} number @param {string} noun */
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Concept} node */
function pathTo(node) {
  const path = [node];
  while (path[0].links.length > 0) path.unshift(nodes[path[0].links[0].parent]);
  return path;
}

/** @param {Concept[]} path */
const address = (path) => `#${path.map((node) => node.id).join("/")}`;

function currentPath() {
  const path = [];
  let menu = roots;
  for (const id of location.hash.slice(1).split("/")) {
    const node = menu.find((node) => String(node.id) === id);
    if (!node) break;
    path.push(node);
    menu = children[node.id];
  }
  return path.length > 0 ? path : roots.slice(0, 1);
}

/** @param {Concept[]} path @param {string} label */
function item(path, label) {
  const node = path[path.length - 1];
  const onclick = () => {
    find.value = "";
    if (location.hash === address(path)) draw();
    else location.hash = address(path);
  };
  const size = make("small", {}, node.documents.length.toLocaleString("en"));
  return make("button", { onclick }, make("span", { dir: "auto" }, label), size);
}

/** @param {Concept[]} path */
function drawMenus(path) {
  const menus = [roots, ...path.map((node) => children[node.id])].filter((menu) => menu.length > 0);
  const columns = menus.map((menu, level) => {
    const column = make("ul", {});
    for (const node of menu) {
      const button = item([...path.slice(0, level), node], node.label);
      if (node === path[level]) button.setAttribute("aria-current", "true");
      if (children[node.id].length > 0) {
        button.setAttribute("aria-expanded", String(node === path[level]));
      }
      column.append(make("li", {}, button));
    }
    return column;
  });
  part("menus").replaceChildren(...columns);
  const chosen = [...part("menus").querySelectorAll("button[aria-current]")];
  for (const button of chosen) button.scrollIntoView({ block: "nearest" });
  if (location.hash) /** @type {HTMLElement | undefined} */ (chosen.at(-1))?.focus();
  part("menus").scrollLeft = part("menus").scrollWidth;
}

function drawFound() {
  const wanted = find.value.trim().toLowerCase();
  const matches = (/** @type {string} */ name) => name.toLowerCase().includes(wanted);
  const found = ordered.filter((node) => [node.label, ...node.aliases].some(matches));
  const rows = found.slice(0, 200).map((node) => {
    const path = pathTo(node);
    return make("li", {}, item(path, path.map((step) => step.label).join(" › ")));
  });
  if (rows.length === 0) rows.push(make("li", { className: "note" }, "No concept has that name."));
  part("menus").replaceChildren(make("ul", { className: "found" }, ...rows));
}

/** @param {string} text @param {Concept} node */
function highlighted(text, node) {
  const names = [node.label, ...node.aliases, ...node.keywords].filter(Boolean);
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`(?<![a-z])((?:${escaped.join("|")})(?:e?s)?)(?![a-z])`, "i");
  const paragraph = make("p", { dir: "auto" });
  for (const [at, piece] of text.split(pattern).entries()) {
    paragraph.append(at % 2 === 1 ? make("mark", {}, piece) : piece);
  }
  return paragraph;
}

/** @param {Entry} entry @param {Concept} node */
function documentRow({ id, title, date, url, text }, node) {
  const name = make("bdi", {}, title || text?.slice(0, 120) || id);
  const facts = make("div", { className: "note" }, date ? `${date} ` : "");
  if (url && /^https?:\/\//i.test(url)) {
    facts.append(make("a", { href: url, target: "_blank", rel: "noreferrer" }, "Original"));
  }
  if (!text) return make("li", {}, name, facts);
  const reader = make("details", {}, make("summary", {}, name));
  reader.addEventListener("toggle", () => reader.append(highlighted(text, node)), { once: true });
  return make("li", {}, reader, facts);
}

/** @param {Concept} node */
function drawConcept(node) {
  const note = (/** @type {(Node | string)[]} */ ...content) =>
    make("p", { className: "note" }, ...content);
  const facts = [note(count(node.documents.length, "document"))];
  if (node.keywords.length > 0) facts.push(note(node.keywords.join(", ")));
  if (node.aliases.length > 0) facts.push(note(`Also called ${node.aliases.join(", ")}`));
  for (const { parent, shared, of } of node.links) {
    const link = make("a", { href: address(pathTo(nodes[parent])) }, nodes[parent].label);
    facts.push(note("Under ", link, ` (${shared} of ${of} shared)`));
  }
  const isBare = (/** @type {string} */ id) => !entries.get(id)?.title && !entries.get(id)?.text;
  if (node.documents.some(isBare)) {
    facts.push(
      note("Where only an id is listed, this page was saved without that record's words."),
    );
  }
  const list = make("ul", {});
  const showMore = () => {
    const shown = list.childElementCount;
    for (const id of node.documents.slice(shown, shown + PAGE)) {
      list.append(documentRow(entries.get(id) ?? { id, title: "" }, node));
    }
    more.hidden = list.childElementCount === node.documents.length;
  };
  const more = make("button", { className: "more", onclick: showMore }, "Show more");
  showMore();
  part("concept").replaceChildren(make("h2", { dir: "auto" }, node.label), ...facts, list, more);
  part("concept").scrollTop = 0;
}

function draw() {
  const path = currentPath();
  drawMenus(path);
  if (path.length > 0) drawConcept(path[path.length - 1]);
}

part("title").textContent = document.title;
const concepts = nodes.filter((node) => node.kind !== "remainder").length;
const held = new Set(nodes.flatMap((node) => node.documents)).size;
const summary = `${count(concepts, "concept")} in ${count(held, "document")}.`;
part("summary").textContent = `${summary} ${notice ?? "Made with Topicary."}`;
find.addEventListener("input", () => {
  if (find.value.trim()) return drawFound();
  drawMenus(currentPath());
  find.focus();
});
addEventListener("hashchange", draw);
draw();
