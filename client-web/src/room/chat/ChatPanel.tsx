// The chat panel. It is not modal, so the board can be played while it is open.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import type { InRoom } from "../../multiplayer/room-session";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { Composer } from "./Composer";

/** Within this distance of the bottom, the log scrolls to follow new lines. */
const NEAR_END_PX = 48;

export function ChatPanel({ session, room, close }: InRoom & { close: () => void }) {
  const lines = session.chat.lines.value;
  const last = lines.at(-1);
  const log = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    session.chat.markRead();
    if (atEnd.current || last?.seat === session.seat.value)
      log.current?.scrollTo(0, log.current.scrollHeight);
  }, [last?.number]);

  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    atEnd.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
  }

  const names = new Map(room.members.map(({ seat, name }) => [seat, name]));
  return (
    <aside class="chat" aria-label={t("chat-title")} onKeyDown={(event) => event.key === "Escape" && close()}>
      <header class="sheet-head">
        <h2>{t("chat-title")}</h2>
        <button class="room-tool" aria-label={t("chat-close")} onClick={close}>
          <RoomIcon name="close" />
        </button>
      </header>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label={t("chat-lines")}
        tabIndex={0}
        onScroll={onScroll}
      >
        {lines.length === 0 && <p class="quiet">{t("chat-empty")}</p>}
        {lines.map(({ number, seat, name, text }) => (
          <p key={number} class={seat === session.seat.value ? "chat-line own" : "chat-line"}>
            <b dir="auto">{names.get(seat) ?? playerName(name)}</b> <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      <Composer session={session} room={room} />
    </aside>
  );
}
