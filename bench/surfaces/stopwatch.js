// Runs inside the page. It times what follows a gesture by the page's own clock.

/** @typedef {{ seconds: number, longestTask: number }} Lap */

/** Defines `window.lap`, before the page's own scripts run. */
export function installStopwatch() {
  const MENU = ".workspace:not([inert]) [role=menuitem]";
  const QUIET_MS = 250;

  let unanswered = 0;
  let gesture = 0;
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  // The page starts its engine as a drag enters it, so a drop is timed from then.
  for (const type of ["dragenter", "click", "keydown", "input"]) {
    addEventListener(type, (event) => (gesture = event.timeStamp), true);
  }
  window.Worker = class extends Worker {
    #asked = 0;
    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => (data.Done || data.Failed) && this.#count(-1));
    }
    /** @type {(message: any, options?: any) => void} */
    postMessage(message, options) {
      if (message.request) this.#count(1);
      super.postMessage(message, options);
    }
    terminate() {
      this.#count(-this.#asked);
      super.terminate();
    }
    /** @param {number} change */
    #count(change) {
      this.#asked += change;
      unanswered += change;
    }
  };

  // The first task after a frame. A timer would also wait for whatever else has queued up.
  const frame = async () => {
    await new Promise(requestAnimationFrame);
    await Reflect.get(window, "scheduler").postTask(() => {}, { priority: "user-blocking" });
  };

  /**
   * From the last gesture to the first frame that shows `until`. By default that is a new menu;
   * "settled" is the last change to the workspace before everything is quiet.
   * @param {string} until A selector, or "settled".
   * @param {string} text What the selector's match must hold.
   * @returns {Promise<Lap>}
   */
  function lap(until = MENU, text = "") {
    const shadow = /** @type {ShadowRoot} */ (document.querySelector("topicary-view")?.shadowRoot);
    const shows = () => Boolean(shadow.querySelector(until)?.textContent.includes(text));
    gesture = performance.now();
    return new Promise((resolve, reject) => {
      let wasAbsent = !shows();
      let changed = 0;
      const finish = () => {
        observer.disconnect();
        const during = tasks.filter((task) => task.startTime + task.duration > gesture);
        const longestTask = Math.max(0, ...during.map((task) => task.duration)) / 1000;
        resolve({ seconds: (changed - gesture) / 1000, longestTask });
      };
      const observer = new MutationObserver(async (changes) => {
        // Saving goes on behind, and holds up nobody.
        if (changes.every(({ target }) => target.parentElement?.closest(".project-button"))) return;
        const trouble = shadow.querySelector(".trouble .card");
        if (trouble)
          return reject(
            new Error(/** @type {HTMLElement} */ (trouble).innerText.replaceAll(/\n+/g, ". ")),
          );
        const isShown = shows();
        const hasAppeared = wasAbsent && isShown;
        wasAbsent = !isShown;
        if (hasAppeared) observer.disconnect();
        else if (until !== "settled") return;
        await frame();
        const mine = (changed = performance.now());
        if (hasAppeared) return finish();
        const check = () =>
          changed === mine && (unanswered ? setTimeout(check, QUIET_MS) : finish());
        setTimeout(check, QUIET_MS);
      });
      observer.observe(shadow, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
  }
  Object.assign(window, { lap });
}
