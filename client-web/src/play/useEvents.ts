// Calls back for every new value of an event signal.
// Rendering is batched, and would see only the last of a burst.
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
    return latest?.subscribe((event) => {
      if (event && event !== stale) listener.current(event);
    });
  }, [latest]);
}
