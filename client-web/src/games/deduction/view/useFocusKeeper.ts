// Keeps the keyboard in a play when the focused control is removed, as by a team-mate's move.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Returns the root's `focusin` handler. The focus goes to the chosen square, or else to the clues. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>) {
  const focused = useRef<Element | undefined>(undefined);
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    root.current
      ?.querySelector<HTMLElement>('.tile[aria-selected="true"], .clues')
      ?.focus({ preventScroll: true });
  });
  return ({ target }: FocusEvent) => {
    if (target instanceof Element) focused.current = target;
  };
}
