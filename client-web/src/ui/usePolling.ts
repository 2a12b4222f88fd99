// Repeats a request for as long as someone can see its result.
import { useEffect } from "preact/hooks";

/** Calls `poll` at once, every `intervalMs`, and when the tab is shown again, but never while it is hidden. */
export function usePolling(poll: () => unknown, intervalMs: number, inputs: unknown[] = []) {
  useEffect(() => {
    function pollIfVisible() {
      if (!document.hidden) poll();
    }
    pollIfVisible();
    const timer = setInterval(pollIfVisible, intervalMs);
    document.addEventListener("visibilitychange", pollIfVisible);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", pollIfVisible);
    };
  }, inputs);
}
