// What the console shows while a view loads, and if loading fails.
import type { AsyncAction } from "../ui/action";
import { ErrorMessage } from "../ui/ErrorMessage";

export function LoadingNote({ what }: { what: string }) {
  return (
    <p class="quiet row" role="status">
      <span class="spinner" />
      Loading {what}…
    </p>
  );
}

/** The spinner of a `useLoad`, or its error with a retry button. */
export function LoadStatus({ load, what }: { load: AsyncAction; what: string }) {
  if (!load.error) return load.result === undefined ? <LoadingNote what={what} /> : null;
  return (
    <div class="row">
      <ErrorMessage error={load.error} />
      <button class="button" onClick={load.run}>
        Try again
      </button>
    </div>
  );
}
