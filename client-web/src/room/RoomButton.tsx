// The masthead button that opens the room sheet, and that alerts the host to join requests.
import { t } from "../i18n/locale";
import { isWaiting, playersOf } from "../multiplayer/members";
import type { InRoom } from "../multiplayer/room-session";
import { RoomIcon } from "../multiplayer/RoomIcon";

export function RoomButton({ session, room, open }: InRoom & { open: () => void }) {
  const waiting = session.hosting.value ? room.members.filter(isWaiting) : [];
  return (
    <>
      <div class="masthead-notice" aria-live="polite">
        {waiting[0] && (
          <button class="join-notice" onClick={open}>
            <span>{t("host-knock", { count: waiting.length, name: waiting[0].name })}</span>
          </button>
        )}
      </div>
      <button class="room-tool" aria-haspopup="dialog" aria-label={t("lobby-people")} onClick={open}>
        <RoomIcon name="people" />
        {playersOf(room).length}
        {waiting.length > 0 && <b class="room-badge">{waiting.length}</b>}
      </button>
    </>
  );
}
