// The submit button of a form whose `onSubmit` runs an action, with that action's spinner and failure.
import type { AsyncAction } from "../../ui/action";
import { ActionFailure } from "./Failure";
import type { Subject } from "./problems";

interface Props {
  action: AsyncAction;
  label: string;
  about?: Subject;
  primary?: boolean;
}

export function SubmitButton({ action, label, about = "page", primary }: Props) {
  return (
    <>
      <ActionFailure about={about} action={action} />
      <button class={primary ? "button primary" : "button"} aria-busy={action.busy}>
        {action.busy && <span class="spinner" />}
        {label}
      </button>
    </>
  );
}
