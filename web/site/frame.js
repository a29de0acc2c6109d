// The iframe form: the parameters of this page's address become the element's attributes.
const ATTRIBUTES = ["src", "method", "linking", "query", "panes", "theme", "readonly"];

for (const [name, value] of new URLSearchParams(location.search)) {
  if (ATTRIBUTES.includes(name)) document.querySelector("topicary-view")?.setAttribute(name, value);
}
