// A browser drops the focus on the page's body when its element is removed, disabled or made inert.
// The next Tab then starts at the top, and a screen reader loses its place.

const TAB_STOP = '[tabindex="0"]';

/** @param {Element} element */
const isUsable = (element) =>
  element.checkVisibility({ checkVisibilityCSS: true }) && !element.closest("[inert], :disabled");

/**
 * Hands such a focus to the nearest part of `root` around where it was.
 * @param {HTMLElement} root
 */
export function keepFocus(root) {
  /** The element that last had the focus, and those around it. @type {HTMLElement[]} */
  let trail = [];
  /** What had the focus until something covered it, as the reader does a row. @type {HTMLElement[]} */
  let covered = [];
  let isDue = false;

  function rescue() {
    isDue = false;
    const focused = /** @type {ShadowRoot} */ (root.getRootNode()).activeElement;
    if (trail.length === 0 || (focused && isUsable(focused))) return;
    const [frame, last] = [trail.find(isUsable), trail[0]];
    trail = [];
    const isElsewhere = !focused && document.activeElement !== document.body;
    // An element that is still there was left on purpose.
    if (!frame || frame === last || isElsewhere) return;
    const stops = /** @type {NodeListOf<HTMLElement>} */ (frame.querySelectorAll(TAB_STOP));
    const target =
      [...covered.filter((element) => frame.contains(element)), ...stops].find(isUsable) ?? frame;
    if (!target.hasAttribute("tabindex") && target.tabIndex < 0) {
      target.tabIndex = -1;
      target.addEventListener("blur", () => target.removeAttribute("tabindex"), { once: true });
    }
    target.focus({ preventScroll: true });
  }

  // Later than the components, which may know a better place.
  function schedule() {
    if (!isDue && trail.length > 0) isDue = Boolean(setTimeout(rescue));
  }

  root.addEventListener("focusin", (event) => {
    if (trail[0]?.closest("[inert]")) covered = [trail[0]];
    const path = event.composedPath().filter((node) => node instanceof HTMLElement);
    trail = path.slice(0, path.indexOf(root));
  });
  root.addEventListener("focusout", schedule);
  const changes = {
    subtree: true,
    childList: true,
    attributeFilter: ["inert", "disabled", "data-pane"],
  };
  new MutationObserver(schedule).observe(root, changes);
}
