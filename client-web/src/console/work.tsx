// Work that needs the server: whether it is under way, what it brought, and why it failed.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export function useWork<Result>(work: () => Promise<Result>) {
  const busy = useSignal(false);
  const result = useSignal<Result | undefined>(undefined);
  const failure = useSignal<string | undefined>(undefined);

  function run(event?: Event) {
    event?.preventDefault();
    if (busy.value) return;
    busy.value = true;
    failure.value = undefined;
    void work()
      .then((brought) => (result.value = brought))
      .catch((error: unknown) => (failure.value = (error as Error).message))
      .finally(() => (busy.value = false));
  }
  return { run, busy: busy.value, result: result.value, failure: failure.value };
}

/** Work that starts at once. */
export function useLoad<Result>(load: () => Promise<Result>) {
  const work = useWork(load);
  useEffect(() => work.run(), []);
  return work;
}

export function Failure({ failure }: { failure?: string }) {
  if (!failure) return null;
  return (
    <p class="failure" role="alert">
      {failure}
    </p>
  );
}

export function Loading({ what }: { what: string }) {
  return (
    <p class="quiet row" role="status">
      <span class="spinner" />
      Loading {what}…
    </p>
  );
}

/** The wait for what `useLoad` brings, or its failure with a way to try again. */
export function Pending({ load, what }: { load: ReturnType<typeof useLoad>; what: string }) {
  if (!load.failure) return load.result === undefined ? <Loading what={what} /> : null;
  return (
    <div class="row">
      <Failure failure={load.failure} />
      <button class="button" onClick={load.run}>
        Try again
      </button>
    </div>
  );
}
