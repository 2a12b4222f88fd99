// Sets the clues in the largest type at which all the live ones are in view. The board never moves for them.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

/**
 * From the loosest, each with the part of the panel that has to fit. clues.css gives each its size.
 * A remark is worth smaller type, but only the clues themselves are worth packing.
 */
const DENSITIES = [
  ["roomy", ".live-clues"],
  ["snug", ".live-clues"],
  ["tight", ".live-clues > .clue-list"],
  ["packed", ".live-clues > .clue-list"],
] as const;

/** In pixels, under the last clue. */
const MARGIN = 2;

function fit(panel: HTMLElement) {
  for (const [density, selector] of DENSITIES) {
    panel.dataset.density = density;
    const part = panel.querySelector<HTMLElement>(selector);
    // Picking a clue must not resize the one under the finger.
    const inspector = part?.querySelector<HTMLElement>(".inspector")?.offsetHeight ?? 0;
    const fits = !part || part.offsetTop + part.offsetHeight - inspector + MARGIN <= panel.clientHeight;
    panel.toggleAttribute("data-overflowing", !fits);
    if (fits) return;
  }
}

export function useDensity(panel: RefObject<HTMLElement | null>) {
  function refit() {
    if (panel.current) fit(panel.current);
  }
  useLayoutEffect(refit);
  useEffect(() => {
    // A frame later, since an observer may not resize what it observes.
    const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
    if (panel.current) resizes.observe(panel.current);
    void document.fonts.ready.then(refit);
    return () => resizes.disconnect();
  }, []);
}
