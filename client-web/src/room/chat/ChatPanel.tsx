// The chat panel. It is not modal, so the board can be played while it is open.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TeamId } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { playerName } from "../../i18n/player-name";
import { reportableLines } from "../../multiplayer/reportable";
import type { InRoom } from "../../multiplayer/room-session";
import { RoomIcon } from "../../multiplayer/RoomIcon";
import { ownTeam } from "../../multiplayer/round";
import { TeamBadge } from "../../multiplayer/TeamBadge";
import { teamColour, teamName } from "../../multiplayer/teams";
import { ReportButton } from "../../reporting/ReportButton";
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

  const { round } = room;
  const team =
    round && !round.over && !session.watching.value ? ownTeam({ session, round })?.team : undefined;
  const showsReaders = team !== undefined || lines.some((line) => line.team);
  const names = new Map(room.members.map(({ seat, name }) => [seat, name]));
  return (
    <aside
      class="chat"
      data-team={team}
      style={team ? { "--team-colour": teamColour(team) } : undefined}
      aria-label={t("chat-title")}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <header class="sheet-head">
        <h2>
          {team ? (
            <>
              <TeamBadge team={team} /> {t("team-chat", { team: teamName(team) })}
            </>
          ) : (
            t("chat-title")
          )}
        </h2>
        <ReportButton short {...reportableLines({ session, room })} />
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
        {lines.length === 0 && <p class="quiet">{t(team ? "team-chat.empty" : "chat-empty")}</p>}
        {lines.map(({ number, seat, name, text, team: readers }) => (
          <p key={number} class={seat === session.seat.value ? "chat-line own" : "chat-line"}>
            {showsReaders && <Readers team={readers} />}
            <b dir="auto">{names.get(seat) ?? playerName(name)}</b> <span dir="auto">{text}</span>
          </p>
        ))}
      </div>
      <Composer session={session} room={room} team={team} />
    </aside>
  );
}

/** Who can read a line. */
function Readers({ team }: { team?: TeamId }) {
  if (!team) return <small class="chat-readers">{t("team-chat.everyone")} </small>;
  return (
    <small class="chat-readers" data-team={team} style={{ "--team-colour": teamColour(team) }}>
      {t("team-chat.only", { team: teamName(team) })}{" "}
    </small>
  );
}
