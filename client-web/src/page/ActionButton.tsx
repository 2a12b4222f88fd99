// A button for work that needs the server. It shows the wait, and says why the work failed.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n/locale";
import { Failure, useAction, type Action, type Subject } from "./action";

interface Props {
  label: string;
  about?: Subject;
  primary?: boolean;
}

/** Submits the form that runs `action`. */
export function Submit({ action, label, about = "page", primary }: Props & { action: Action }) {
  return (
    <>
      <Failure about={about} cause={action.failure} retryAfterMs={action.retryAfterMs} />
      <button class={primary ? "button primary" : "button"} aria-busy={action.busy}>
        {action.busy && <span class="spinner" />}
        {label}
      </button>
    </>
  );
}

interface ButtonProps extends Props {
  work: () => Promise<unknown>;
  /** Asked first, for work that cannot be undone. */
  question?: string;
  /** Tells apart the buttons of a list that share a label. */
  fullLabel?: string;
  slim?: boolean;
}

export function ActionButton(props: ButtonProps) {
  const { work, label, fullLabel, question, about = "page", primary, slim } = props;
  const asking = useSignal<boolean | undefined>(undefined);
  const action = useAction(work, () => (asking.value &&= false));
  const safe = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking.value !== undefined) safe.current?.focus();
  }, [asking.value]);

  const button = slim ? "button slim" : "button";
  const wait = action.busy && <span class="spinner" />;
  return (
    <>
      {asking.value ? (
        <div class="question" role="group" aria-label={question}>
          <p>{question}</p>
          <button ref={safe} type="button" class={button} onClick={() => (asking.value = false)}>
            {t("cancel")}
          </button>
          <button type="button" class={`${button} primary`} aria-busy={action.busy} onClick={action.run}>
            {wait}
            {label}
          </button>
        </div>
      ) : (
        <button
          ref={safe}
          type="button"
          class={primary ? `${button} primary` : button}
          aria-label={fullLabel}
          aria-busy={action.busy}
          onClick={question ? () => (asking.value = true) : action.run}
        >
          {wait}
          {label}
        </button>
      )}
      <Failure about={about} cause={action.failure} retryAfterMs={action.retryAfterMs} />
    </>
  );
}
