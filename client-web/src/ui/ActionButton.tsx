// A button that runs an asynchronous action.
// It can ask for confirmation first, and shows a spinner and any error.
import { useSignal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "./action";
import { ErrorMessage } from "./ErrorMessage";

export type RenderError = (error: Error) => ComponentChildren;

export interface ActionWording {
  cancel: () => string;
  renderError: RenderError;
}

/** The button's own words. The default is plain English, for the console. The game provides translations. */
export const ActionWordingContext = createContext<ActionWording>({
  cancel: () => "Cancel",
  renderError: (error) => <ErrorMessage error={error} />,
});

interface Props {
  label: string;
  work: () => Promise<unknown>;
  /** The confirmation to ask for first, for an action that cannot be undone. */
  question?: string;
  /** An accessible name that tells apart the buttons of a list that share a label. */
  fullLabel?: string;
  /** Overrides the context's wording of an error. */
  renderError?: RenderError;
  primary?: boolean;
  slim?: boolean;
}

export function ActionButton({ label, work, question, fullLabel, renderError, primary, slim }: Props) {
  const wording = useContext(ActionWordingContext);
  /** Undefined until the question is first asked, so that mounting does not take the focus. */
  const asking = useSignal<boolean | undefined>(undefined);
  const action = useAction(work, () => (asking.value &&= false));
  /** The button that is safe to press by accident: Cancel while asking, and otherwise the one that asks. */
  const safeButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking.value !== undefined) safeButton.current?.focus();
  }, [asking.value]);

  const button = slim ? "button slim" : "button";
  const spinner = action.busy && <span class="spinner" />;
  return (
    <>
      {asking.value ? (
        <div class="question" role="group" aria-label={question}>
          <p>{question}</p>
          <button ref={safeButton} type="button" class={button} onClick={() => (asking.value = false)}>
            {wording.cancel()}
          </button>
          <button type="button" class={`${button} primary`} aria-busy={action.busy} onClick={action.run}>
            {spinner}
            {label}
          </button>
        </div>
      ) : (
        <button
          ref={safeButton}
          type="button"
          class={primary ? `${button} primary` : button}
          aria-label={fullLabel}
          aria-busy={action.busy}
          onClick={question ? () => (asking.value = true) : action.run}
        >
          {spinner}
          {label}
        </button>
      )}
      {action.error && (renderError ?? wording.renderError)(action.error)}
    </>
  );
}
