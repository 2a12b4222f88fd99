// What the console shows while a view loads, if loading fails, and if what it shows is out of date.
import type { AsyncAction } from "../ui/action";
import { ErrorMessage } from "../ui/ErrorMessage";
import { NotFoundError } from "./api";
import { outage } from "./polling";
import type { Latest } from "./useLatest";

export function LoadingNote({ what }: { what: string }) {
  return (
    <p class="quiet row" role="status">
      <span class="spinner" />
      Loading {what}…
    </p>
  );
}

function Failure({ error, retry }: { error: Error; retry: () => void }) {
  return (
    <div class="row">
      <ErrorMessage error={error} />
      {error instanceof NotFoundError ? (
        <p>It may have been deleted. Check the address, or choose a view from the menu.</p>
      ) : (
        <button class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** The spinner of a `useLoad`, or its error with a retry button. */
export function LoadStatus({ load, what }: { load: AsyncAction; what: string }) {
  if (load.error) return <Failure error={load.error} retry={load.run} />;
  return load.result === undefined ? <LoadingNote what={what} /> : null;
}

/** The same for a `useLatest` or a `useLive`, with a warning while its result is out of date. */
export function LatestStatus({ latest, what }: { latest: Latest<unknown>; what: string }) {
  const { result, error, poll } = latest;
  if (!error) return result === undefined ? <LoadingNote what={what} /> : null;
  if (result === undefined) return <Failure error={error} retry={() => void poll()} />;
  // The console's own warning already covers every view.
  if (outage.value) return null;
  return (
    <div class="remark stale row">
      <p role="alert">
        <strong>This view of {what} is out of date.</strong> {error.message}
      </p>
      <button class="button slim" onClick={() => void poll()}>
        Try again
      </button>
    </div>
  );
}
