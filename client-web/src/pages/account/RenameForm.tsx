// Chooses or changes the name that others see.
import { useSignal } from "@preact/signals";
import { player, rename } from "../../api/player";
import { t } from "../../i18n/locale";
import { SubmitButton } from "../../shell/controls/SubmitButton";
import { useAction } from "../../ui/action";
import { Field } from "../../ui/Field";

export function RenameForm() {
  const name = useSignal(player.value?.named ? player.value.name : "");
  const saved = useSignal<string | undefined>(undefined);
  const save = useAction(
    () => rename(name.value),
    (renamed) => {
      saved.value = renamed.name;
      name.value = renamed.name;
    },
  );
  return (
    <form class="card" onSubmit={save.run}>
      <h2>{t("rename")}</h2>
      <p class="quiet" role="status">
        {t(saved.value === name.value ? "rename.saved" : "rename.about")}
      </p>
      <Field label={t("name-label")} kind="name" text={name} />
      <SubmitButton action={save} about="name" label={t("rename.save")} />
    </form>
  );
}
