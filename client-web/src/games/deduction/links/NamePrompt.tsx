// Lets a player who has no name give one, for the others on a link to see.
import { useSignal } from "@preact/signals";
import { player, rename } from "../../../api/player";
import { claimFocus } from "../../../browser/focus";
import { t } from "../../../i18n/locale";
import { ActionFailure } from "../../../shell/controls/Failure";
import { useAction } from "../../../ui/action";
import { Field } from "../../../ui/Field";

export function NamePrompt({ label, onNamed }: { label: string; onNamed?: () => void }) {
  const name = useSignal("");
  const save = useAction(async () => {
    await rename(name.value);
    onNamed?.();
  });
  if (player.value?.named) {
    // It takes the focus from the form that it replaces.
    return name.value ? (
      <p ref={claimFocus} class="quiet" tabIndex={-1}>
        {t("link-named", { name: player.value.name })}
      </p>
    ) : null;
  }
  return (
    <form class="stack" onSubmit={save.run}>
      <div class="joined">
        <Field label={label} kind="name" text={name} />
        <button class="button" aria-busy={save.busy}>
          {t("results-name.save")}
        </button>
      </div>
      <ActionFailure about="name" action={save} />
    </form>
  );
}
