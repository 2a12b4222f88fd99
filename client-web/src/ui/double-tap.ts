// Makes a double tap act once. A tap on a control puts an invisible shield under the finger for a moment, so
// the second tap reaches neither that control nor whatever has taken its place. A tap elsewhere, or a key, is
// never held up.

/** From the first tap's release. With the press itself, that is the usual half second of a double click. */
const DOUBLE_TAP_MS = 400;

/** Fields and text are left out: a second tap on those does no harm, or selects a word. */
const CONTROLS =
  'a, button, [role="option"], [role="gridcell"], label:has([type="radio"], [type="checkbox"])';

/** A dialog is itself the target of a tap on its backdrop. `data-repeatable` exempts controls that step. */
const isShielded = (target: Element) =>
  (target.matches("dialog") || !!target.closest(CONTROLS)) && !target.closest("[data-repeatable]");

export function shieldDoubleTaps() {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  const dialogs = new MutationObserver(keepOnTop);
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** All that is outside a modal dialog is inert, so the shield moves into one that opens, and out again. */
  function keepOnTop() {
    const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
    if (shield.parentNode !== top) top.append(shield);
  }

  function raise({ clientX, clientY }: MouseEvent) {
    Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
    keepOnTop();
    dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
    clearTimeout(timer);
    timer = setTimeout(lower, DOUBLE_TAP_MS);
  }

  function lower() {
    dialogs.disconnect();
    shield.remove();
  }

  // The second tap must not move the focus or select text either.
  for (const type of ["mousedown", "click"])
    shield.addEventListener(type, (event) => {
      event.preventDefault();
      event.stopPropagation();
    });
  // Nor may it close a menu, as a tap outside it would.
  shield.addEventListener("pointerdown", (event) => event.stopPropagation());
  addEventListener("pointerdown", ({ target }) => target !== shield && lower(), { capture: true });
  addEventListener("keydown", lower, { capture: true });
  addEventListener(
    "click",
    (event) => {
      // A click made by a key or a script has a count of 0.
      if (event.detail > 0 && event.target instanceof Element && isShielded(event.target)) raise(event);
    },
    { capture: true },
  );
}
