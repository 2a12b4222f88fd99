// Shows its children once the player has a name, and asks for one first if need be. A public race needs none.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { describeError } from "../../api/errors";
import { loadPlayer, player } from "../../api/player";
import { isPublicRoom } from "../../browser/public-rooms";
import { t } from "../../i18n/locale";
import { LoadingPage, Page } from "../../shell/Page";
import { Problem } from "../../shell/Problem";
import { useLoad } from "../../ui/action";
import { NameForm } from "./NameForm";

export function RequireName({ room, children }: { room?: string; children: ComponentChildren }) {
  const asked = useSignal(false);
  const lookUp = useLoad(loadPlayer, () => (asked.value = true));

  if (player.value?.named || (room && isPublicRoom(room))) return <>{children}</>;
  if (lookUp.error) return <Problem about="page" {...describeError(lookUp.error)} />;
  if (!asked.value) return <LoadingPage message={t("connection-connecting")} />;
  return (
    <Page title={t("name-title")}>
      <NameForm room={room} />
    </Page>
  );
}
