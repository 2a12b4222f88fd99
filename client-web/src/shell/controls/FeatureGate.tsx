// Replaces its children with an explanation while the operator has switched their feature off,
// so that no button is dead.
import "./feature-gate.css";
import type { ComponentChildren } from "preact";
import { isOff } from "../../api/status";
import type { Switch } from "../../generated/wire";
import { t } from "../../i18n/locale";

interface Props {
  name: Exclude<Switch, "notice">;
  /** Whether the children lead to a play already begun, and so stay visible. */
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
