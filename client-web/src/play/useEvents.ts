// Hears each event of a play as it comes. Drawing sees only the last of several that come together.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

export function useEvents<Event>(
  latest: ReadonlySignal<Event | undefined> | undefined,
  onEvent: (event: Event) => void,
) {
  const listener = useRef(onEvent);
  listener.current = onEvent;
  useLayoutEffect(() => {
    const stale = latest?.peek();
    return latest?.subscribe((event) => event && event !== stale && listener.current(event));
  }, [latest]);
}
