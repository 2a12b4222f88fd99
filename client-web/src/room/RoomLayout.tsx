// The layout of a room for its members: the lobby,
// the round or the projector view, with the room sheet and the chat.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { GAMES } from "../games/registry";
import { ROOM_GAMES } from "../games/room-registry";
import { t } from "../i18n/locale";
import type { InRoom } from "../multiplayer/room-session";
import { Page } from "../shell/Page";
import { closeSettings } from "../shell/settings/SettingsButton";
import { ChatButton } from "./chat/ChatButton";
import { ChatPanel } from "./chat/ChatPanel";
import { Lobby } from "./lobby/Lobby";
import { useKeptAvatar } from "./lobby/own-avatar";
import { SeatReminder } from "./lobby/SeatReminder";
import { Projector } from "./projector/Projector";
import { ReactionBar } from "./reactions/ReactionBar";
import { ReactionStream } from "./reactions/ReactionStream";
import { RoomButton } from "./RoomButton";
import { RoomSheet } from "./RoomSheet";
import { RoundView } from "./round/RoundView";

/** As in chat.css. In a narrower window the chat covers part of the page. */
const CHAT_BESIDE_PAGE = "(min-width: 75rem)";

export function RoomLayout({ projector, ...props }: InRoom & { projector: boolean }) {
  const { session, room } = props;
  const game = ROOM_GAMES[room.game];
  useKeptAvatar(session);
  const sheetOpen = useSignal(false);
  const chatOpen = useSignal(false);
  const playing = room.round?.over === false;
  // When a round starts or ends, close whatever covers it and scroll to the top.
  useEffect(() => {
    sheetOpen.value = false;
    if (playing && !matchMedia(CHAT_BESIDE_PAGE).matches) chatOpen.value = false;
    closeSettings();
    scrollTo(0, 0);
  }, [playing, room.round?.number]);

  // The next round may be of any game, unless the room is public.
  // A failure is ignored here: the screen that needs the download reports it.
  useEffect(() => {
    const games = room.preset === "public" ? [game] : Object.values(ROOM_GAMES);
    for (const { preload } of games) preload?.().catch(() => undefined);
  }, []);

  const view = projector ? t("place-projector") : session.spectate && t("outside-watch");
  const fitted = playing && (projector || game.fitsWindow);
  function content() {
    if (projector) return <Projector {...props} />;
    if (playing) return <RoundView key={room.round?.number} {...props} />;
    return <Lobby {...props} />;
  }
  // A public room has no chat, and a class has none until its host turns it on.
  const isSilent =
    room.preset !== undefined && room.settings.chat_off && session.chat.lines.value.length === 0;
  const hasChat = !isSilent || chatOpen.value;
  const tools = (
    <>
      {!projector && <ReactionBar {...props} />}
      <RoomButton {...props} open={() => (sheetOpen.value = true)} />
      {hasChat && <ChatButton session={session} open={chatOpen} discreet={projector} />}
    </>
  );
  return (
    <div class="in-room">
      <Page
        title={[t("room-title", { code: room.room }), view].filter(Boolean).join(" · ")}
        fitted={fitted}
        playing={playing}
        game={GAMES[room.game]}
        tools={tools}
      >
        <SeatReminder {...props} />
        {content()}
      </Page>
      {!room.settings.reactions_off && <ReactionStream {...props} />}
      {chatOpen.value && <ChatPanel {...props} close={() => (chatOpen.value = false)} />}
      {sheetOpen.value && (
        <RoomSheet {...props} projector={projector} closed={() => (sheetOpen.value = false)} />
      )}
    </div>
  );
}
