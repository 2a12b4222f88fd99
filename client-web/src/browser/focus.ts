// Gives the focus a home when the screen changes, since whatever had it has usually gone with the old one.

let heading: HTMLElement | undefined;

/** Takes the focus unless the player has put it somewhere, as in the chat. */
export function claimFocus(element: HTMLElement | null, options?: FocusOptions) {
  if ([document.body, heading].some((idle) => idle === document.activeElement)) element?.focus(options);
}

/** A new main heading is a new screen, whether a link or a room's host led to it. The first is left to the browser. */
export function focusNewHeadings() {
  new MutationObserver(() => {
    const shown = document.querySelector<HTMLElement>("main h1");
    if (!shown || shown === heading) return;
    shown.tabIndex = -1;
    if (heading) claimFocus(shown, { preventScroll: true });
    heading = shown;
  }).observe(document.body, { childList: true, subtree: true });
}
