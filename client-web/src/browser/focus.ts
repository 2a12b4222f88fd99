// Focus management. When the screen changes,
// the focused element is usually removed, so its new heading takes the focus.

let heading: HTMLElement | undefined;

/** Focuses an element, unless the player has put the focus somewhere else, such as the chat. */
export function claimFocus(element: HTMLElement | null, options?: FocusOptions) {
  if ([document.body, heading].some((idle) => idle === document.activeElement)) element?.focus(options);
}

/** Focuses the main heading if nothing has the focus, as when a dialog has outlived its button. */
export const refocusPage = () => claimFocus(heading ?? null, { preventScroll: true });

/**
 * Focuses each new main heading, whether a link or a room's host caused it. The first is left to the browser.
 */
export function focusNewHeadings() {
  new MutationObserver(() => {
    const shown = document.querySelector<HTMLElement>("main h1");
    if (!shown || shown === heading) return;
    shown.tabIndex = -1;
    if (heading) claimFocus(shown, { preventScroll: true });
    heading = shown;
  }).observe(document.body, { childList: true, subtree: true });
}
