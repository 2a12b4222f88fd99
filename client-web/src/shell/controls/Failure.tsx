// An inline error in the player's language: what happened, and what to do next.
import { describeError, type Cause } from "../../api/errors";
import { t } from "../../i18n/locale";
import type { AsyncAction } from "../../ui/action";
import type { ActionWording, RenderError } from "../../ui/ActionButton";
import { advice, problemMessage, type Subject } from "./problems";

interface Props {
  about: Subject;
  cause: Cause;
  retryAfterMs?: number;
}

export function Failure({ about, cause, retryAfterMs }: Props) {
  const message = problemMessage(about, cause);
  return (
    <p class="failure" role="alert">
      <strong>{t(`${message}.title`)}.</strong> {advice(about, cause, retryAfterMs)}
    </p>
  );
}

/** The failure of an action's latest run, if it failed. */
export function ActionFailure({ about, action: { error } }: { about: Subject; action: AsyncAction }) {
  return error ? <Failure about={about} {...describeError(error)} /> : null;
}

/** For the `renderError` of an `ActionButton`. */
export function failureAbout(about: Subject): RenderError {
  return (error) => <Failure about={about} {...describeError(error)} />;
}

/** The game's value for `ActionWordingContext`. */
export const TRANSLATED_ACTIONS: ActionWording = {
  cancel: () => t("cancel"),
  renderError: failureAbout("page"),
};
