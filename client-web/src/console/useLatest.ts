// A reply that is fetched again and again, and stays on screen while a later request runs or fails.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { usePolling } from "../ui/usePolling";
import { singleFlight, type SingleFlight } from "./single-flight";

/** A request that takes longer than this makes the shown reply out of date. */
const SLOW_MS = 4000;

export interface Latest<Result> extends SingleFlight {
  result: Result | undefined;
  /** Why `result` is missing or out of date. */
  error: Error | undefined;
}

/** Loads on mount, and whenever `key` changes. A reply to a request for an earlier `key` is dropped. */
export function useLatest<Result>(load: () => Promise<Result>, key?: unknown): Latest<Result> {
  const state = useSignal<{ result?: Result; error?: Error }>({});
  const wanted = useRef({ load, key });
  wanted.current = { load, key };

  async function fetchLatest() {
    const asked = wanted.current;
    const fail = (error: Error) => ({ result: state.peek().result, error });
    const slow = setTimeout(() => {
      const { result, error } = state.peek();
      if (result !== undefined && !error) state.value = fail(new Error("The server is slow to answer."));
    }, SLOW_MS);
    const outcome = await asked.load().then(
      (result) => ({ result }),
      (error: unknown) => fail(error as Error),
    );
    clearTimeout(slow);
    if (asked.key !== wanted.current.key) return fetchLatest();
    state.value = outcome;
  }

  const flight = useMemo(() => singleFlight(fetchLatest), []);
  useEffect(() => void flight.poll(), [key]);
  return { ...flight, result: state.value.result, error: state.value.error };
}

/** `useLatest`, polled while the tab is visible. */
export function useLive<Result>(load: () => Promise<Result>, intervalMs: number, key?: unknown) {
  const latest = useLatest(load, key);
  usePolling(latest.poll, intervalMs, [intervalMs]);
  return latest;
}
