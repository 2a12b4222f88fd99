// Shows its children once the player has a name, and asks for one first if need be.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { loadPlayer, player } from "../api/player";
import { t } from "../i18n/locale";
import { useAction } from "../page/action";
import { Page, Waiting } from "../page/Page";
import { Problem } from "../page/Problem";
import { NameForm } from "./NameForm";

export function Named({ room, children }: { room?: string; children: ComponentChildren }) {
  const asked = useSignal(false);
  const lookUp = useAction(loadPlayer, () => (asked.value = true));
  useEffect(() => lookUp.run(), []);

  if (player.value?.named) return <>{children}</>;
  if (lookUp.failure) return <Problem about="page" cause={lookUp.failure} />;
  if (!asked.value) return <Waiting message={t("connection-connecting")} />;
  return (
    <Page title={t("name-title")}>
      <NameForm room={room} />
    </Page>
  );
}
