// Hooks that render a component again as time passes.
import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** The current time. The component renders again four times a second. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const ticks = setInterval(() => setTick(Date.now()), TICK_MS);
    return () => clearInterval(ticks);
  }, []);
  return Date.now();
}

/** Whether a time is still ahead. The component renders again once, when it comes. */
export function useBefore(time: number): boolean {
  const [tick, setTick] = useState(0);
  const before = Date.now() < time;
  useEffect(() => {
    if (!before) return;
    const alarm = setTimeout(() => setTick(tick + 1), time - Date.now());
    return () => clearTimeout(alarm);
  }, [time, tick]);
  return before;
}

/** The whole seconds left until a time, for a countdown. It stops at 1. */
export const useSecondsUntil = (time: number) => Math.max(1, Math.ceil((time - useNow()) / 1000));
