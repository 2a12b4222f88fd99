// A room as those in it see it: the lobby or the round, with its people and chat one tap away.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ChatButton } from "../chat/ChatButton";
import { ChatPanel } from "../chat/ChatPanel";
import { t } from "../i18n/locale";
import { loadMystery } from "../mystery/lazily";
import { RoundView } from "../round/RoundView";
import { Page } from "../shell/Page";
import { closeSettings } from "../shell/settings/SettingsButton";
import type { InRoom } from "./company";
import { Lobby } from "./Lobby";
import { Projector } from "./Projector";
import { RoomButton } from "./RoomButton";
import { RoomSheet } from "./RoomSheet";

export function Inside({ projector, ...props }: InRoom & { projector: boolean }) {
  const { visit, room } = props;
  const sheetOpen = useSignal(false);
  const chatOpen = useSignal(false);
  const playing = room.round?.over === false;
  // A round's start or end is what everyone should see next, wherever they had scrolled to.
  useEffect(() => {
    sheetOpen.value = false;
    closeSettings();
    scrollTo(0, 0);
  }, [playing, room.round?.number]);

  // Fetched in the lobby, so that the download is not on a racer's clock. A screen that needs it reports a failure.
  useEffect(() => {
    if (room.game === "mystery") loadMystery().catch(() => undefined);
  }, []);

  const view = projector ? t("place-projector") : visit.spectate && t("outside-watch");
  const fitted = playing && (projector || room.game !== "mystery");
  const tools = (
    <>
      <RoomButton {...props} open={() => (sheetOpen.value = true)} />
      <ChatButton visit={visit} open={chatOpen} discreet={projector} />
    </>
  );
  return (
    <div class="in-room">
      <Page
        title={[t("room-title", { code: room.room }), view].filter(Boolean).join(" · ")}
        fitted={fitted}
        game={room.game}
        tools={tools}
      >
        {projector ? (
          <Projector {...props} />
        ) : playing ? (
          <RoundView key={room.round?.number} visit={visit} />
        ) : (
          <Lobby {...props} />
        )}
      </Page>
      {chatOpen.value && <ChatPanel {...props} close={() => (chatOpen.value = false)} />}
      {sheetOpen.value && (
        <RoomSheet {...props} projector={projector} closed={() => (sheetOpen.value = false)} />
      )}
    </div>
  );
}
