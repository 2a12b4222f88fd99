// Asks for a name within a form, since nobody enters a league under a stand-in.
import { useSignal } from "@preact/signals";
import { Field } from "../page/Field";
import { player, takeName } from "../player/player";
import { t } from "../wording/language";

export function useNaming() {
  const name = useSignal("");
  return {
    field: !player.value?.named && <Field label={t("name-label")} kind="name" text={name} />,
    save: () => takeName(name.value),
  };
}
