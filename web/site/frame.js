// The iframe form: the parameters of this page's address become the element's attributes.
const ATTRIBUTES = ["src", "method", "linking", "query", "panes", "theme", "readonly"];

const parameters = new URLSearchParams(location.search);
const src = parameters.get("src");
if (src && parameters.get("base") === "page" && URL.canParse(src, document.referrer)) {
  parameters.set("src", new URL(src, document.referrer).href);
}

for (const [name, value] of parameters) {
  if (ATTRIBUTES.includes(name)) document.querySelector("topicary-view")?.setAttribute(name, value);
}
