// Sets the clues in the largest type at which all the live ones are in view. The board never moves for them.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";

/** From the loosest. clues.css gives each its size. */
const DENSITIES = ["roomy", "snug", "tight"];

function fit(panel: HTMLElement) {
  const heightOf = (selector: string) => panel.querySelector<HTMLElement>(selector)?.offsetHeight ?? 0;
  for (const density of DENSITIES) {
    panel.dataset.density = density;
    // Picking a clue must not resize the one under the finger.
    if (heightOf(".live-clues") - heightOf(".live-clues .inspector") <= panel.clientHeight) return;
  }
}

export function useDensity(panel: RefObject<HTMLElement | null>) {
  const refit = () => void (panel.current && fit(panel.current));
  useLayoutEffect(refit);
  useEffect(() => {
    // A frame later, since an observer may not resize what it observes.
    const resizes = new ResizeObserver(() => requestAnimationFrame(refit));
    if (panel.current) resizes.observe(panel.current);
    void document.fonts.ready.then(refit);
    return () => resizes.disconnect();
  }, []);
}
