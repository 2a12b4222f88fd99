// Says why something failed to load, with a button that tries again.
import { t } from "../../i18n/locale";
import type { AsyncAction } from "../../ui/action";
import type { Subject } from "./problems";
import { SubmitButton } from "./SubmitButton";

interface Props {
  action: AsyncAction;
  about?: Subject;
  /** Whether it is a card of its own, and not a part of one. */
  card?: boolean;
}

export function RetryForm({ action, about, card }: Props) {
  return (
    <form class={card ? "card" : "stack"} onSubmit={action.run}>
      <SubmitButton action={action} about={about} label={t("try-again")} />
    </form>
  );
}
