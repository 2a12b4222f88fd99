// The state of an asynchronous action, such as a request: whether it is running, its result and its error.
// The game and the console both use it, and each words the error in its own way.
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";

export interface AsyncAction<Result = unknown> {
  /**
   * Starts the action, unless it is already running. It can be a form's `onSubmit` or a button's `onClick`.
   */
  run: (event?: Event) => void;
  busy: boolean;
  /** The result of the latest run that succeeded. */
  result: Result | undefined;
  /** The error of the latest run, until the next one starts. */
  error: Error | undefined;
}

/**
 * `onSuccess` is skipped if the component has unmounted,
 * so that a late reply cannot navigate away from another screen.
 */
export function useAction<Result>(
  work: () => Promise<Result>,
  onSuccess?: (result: Result) => void,
): AsyncAction<Result> {
  const busy = useSignal(false);
  const result = useSignal<Result | undefined>(undefined);
  const error = useSignal<Error | undefined>(undefined);
  const mounted = useRef(true);
  useEffect(() => () => void (mounted.current = false), []);

  function run(event?: Event) {
    event?.preventDefault();
    if (busy.value) return;
    busy.value = true;
    error.value = undefined;
    void work()
      .then((value) => {
        result.value = value;
        if (mounted.current) onSuccess?.(value);
      })
      .catch(
        (thrown: unknown) => (error.value = thrown instanceof Error ? thrown : new Error(String(thrown))),
      )
      .finally(() => (busy.value = false));
  }
  return { run, busy: busy.value, result: result.value, error: error.value };
}

/** An action that runs once when the component mounts. Its `run` loads again. */
export function useLoad<Result>(load: () => Promise<Result>, onSuccess?: (result: Result) => void) {
  const action = useAction(load, onSuccess);
  useEffect(() => action.run(), []);
  return action;
}
