// Stands in for whatever the operator has switched off, so that no button is dead.
import "./feature-gate.css";
import type { ComponentChildren } from "preact";
import { isOff } from "../../api/status";
import type { Switch } from "../../generated/wire";
import { t } from "../../i18n/locale";

interface Props {
  name: Exclude<Switch, "notice">;
  /** Whether the children lead to something already begun, and so stay. */
  begun?: boolean;
  children?: ComponentChildren;
}

export function FeatureGate({ name, begun, children }: Props) {
  const off = isOff(name);
  return (
    <>
      {off && (
        <p class="switched-off">
          <strong>{t(`off.${name}`)}</strong> {t(name === "new_accounts" ? "off.guests" : "off")}
        </p>
      )}
      {(!off || begun) && children}
    </>
  );
}
