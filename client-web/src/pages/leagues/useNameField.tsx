// A name field for a league's forms, shown to a player who still has a generated name.
import { ensureName, player } from "../../api/player";
import { useSessionSignal } from "../../browser/session-state";
import { t } from "../../i18n/locale";
import { Field } from "../../ui/Field";

export function useNameField() {
  const name = useSessionSignal<string>("name.typed", "");
  return {
    field: !player.value?.named && <Field label={t("name-label")} kind="name" text={name} />,
    save: () => ensureName(name.value),
  };
}
