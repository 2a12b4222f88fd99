// The masthead button that opens the chat, with the unread count and a brief preview of the newest line.
import "./chat.css";
import { useSignal, type Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import type { RoomSession } from "../../multiplayer/room-session";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { TeamBadge } from "../../multiplayer/TeamBadge";

const GLIMPSE_MS = 6_000;

interface Props {
  session: RoomSession;
  open: Signal<boolean>;
  /** No previews: for a projector, where nobody's words should appear unasked. */
  discreet: boolean;
}

export function ChatButton({ session, open, discreet }: Props) {
  const count = open.value ? 0 : session.chat.unread.value.length;
  const news = open.value || discreet ? undefined : session.chat.newestUnread.value;
  const faded = useSignal(news?.number);
  useEffect(() => {
    const timer = setTimeout(() => (faded.value = news?.number), GLIMPSE_MS);
    return () => clearTimeout(timer);
  }, [news?.number]);

  const button = useRef<HTMLButtonElement>(null);
  useEffect(
    () => (open.value ? () => button.current?.focus({ preventScroll: true }) : undefined),
    [open.value],
  );

  return (
    <>
      <div class="masthead-notice" aria-live="polite">
        {news && news.number !== faded.value && (
          <button key={news.number} class="chat-glimpse" tabIndex={-1} onClick={() => (open.value = true)}>
            <span>
              {news.team && <TeamBadge team={news.team} />}
              <b dir="auto">{playerName(news.name)}</b> <span dir="auto">{news.text}</span>
            </span>
          </button>
        )}
      </div>
      <button
        ref={button}
        class="room-tool"
        aria-expanded={open.value}
        aria-label={t("chat-open", { count })}
        onClick={() => (open.value = !open.value)}
      >
        <RoomIcon name="chat" />
        <span class="room-tool-label">{t("chat-title")}</span>
        {count > 0 && <b class="room-badge">{count > 99 ? "99+" : count}</b>}
      </button>
    </>
  );
}
