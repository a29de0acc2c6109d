// Writes the snippets that put this copy of Topicary on another site.
const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const status = /** @type {HTMLElement} */ (document.querySelector("[role=status]"));
const box = (id = "") => /** @type {HTMLTextAreaElement} */ (document.getElementById(id));

/**
 * An element as HTML. The browser escapes the values.
 * @param {string} name
 * @param {Record<string, string>} attributes
 */
function tag(name, attributes) {
  const element = document.implementation.createHTMLDocument().createElement(name);
  for (const [attribute, value] of Object.entries(attributes))
    element.setAttribute(attribute, value);
  return element.outerHTML;
}

function write() {
  const chosen = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
  const options = Object.fromEntries(chosen.filter(([, value]) => value));
  if (options.readonly) options.readonly = "";
  const script = new URL("topicary.js", location.href);
  const frame = new URL("frame.html", location.href);
  // The two lines look for a relative address beside the host page, so the frame must learn of it.
  const isRelative = options.src && !URL.canParse(options.src);
  frame.search = String(new URLSearchParams({ ...options, ...(isRelative && { base: "page" }) }));

  const lines = [
    tag("script", { type: "module", src: script.href }),
    tag("topicary-view", options),
  ];
  box("element").value = lines.join("\n");
  box("iframe").value = tag("iframe", {
    title: "Concepts",
    src: frame.href,
    ...(isRelative && { referrerpolicy: "no-referrer-when-downgrade" }),
    width: "100%",
    height: "640",
  });
  status.textContent = "";
}

/** @param {HTMLTextAreaElement} snippet */
async function copy(snippet) {
  snippet.select();
  try {
    await navigator.clipboard.writeText(snippet.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent =
      "The browser would not copy it. It is selected: copy it with the keyboard.";
  }
}

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => copy(box(button.dataset.copies)));
}
form.addEventListener("input", write);
form.addEventListener("submit", (event) => event.preventDefault());
write();
