// A button for an operator's action. It may ask first, and it says why the action failed.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Failure, useWork } from "./work";

interface Props {
  label: string;
  work: () => Promise<unknown>;
  question?: string;
}

export function WorkButton({ label, work, question }: Props) {
  const asking = useSignal<boolean | undefined>(undefined);
  const { run, busy, failure } = useWork(() => work().finally(() => (asking.value &&= false)));
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking.value !== undefined) safe.current?.focus();
  }, [asking.value]);

  return (
    <>
      {asking.value ? (
        <div class="question" role="group" aria-label={question}>
          <p>{question}</p>
          <button ref={safe} type="button" class="button" onClick={() => (asking.value = false)}>
            Cancel
          </button>
          <button type="button" class="button primary" aria-busy={busy} onClick={run}>
            {label}
          </button>
        </div>
      ) : (
        <button
          ref={safe}
          type="button"
          class="button"
          aria-busy={busy}
          onClick={question ? () => (asking.value = true) : run}
        >
          {label}
        </button>
      )}
      <Failure failure={failure} />
    </>
  );
}
