// A name field for a league's forms, shown to a player who still has a generated name.
import { useSignal } from "@preact/signals";
import { ensureName, player } from "../../api/player";
import { t } from "../../i18n/locale";
import { Field } from "../../ui/Field";

export function useNameField() {
  const name = useSignal("");
  return {
    field: !player.value?.named && <Field label={t("name-label")} kind="name" text={name} />,
    save: () => ensureName(name.value),
  };
}
