// The table of every round that a room has played, behind a disclosure, and its download as CSV.
import "./past-rounds.css";
import { useSignal } from "@preact/signals";
import { api } from "../../api/http";
import { t } from "../../i18n/locale";
import type { InRoom } from "../../multiplayer/room-session";
import { ActionFailure } from "../../shell/controls/Failure";
import { useLoad } from "../../ui/action";
import { Loading } from "../../ui/Loading";
import { rowLimit } from "../class/discretion";
import { PastRound } from "./PastRound";

export function PastRounds({ session, room }: InRoom) {
  const open = useSignal(false);
  const played = room.round ? room.round.number - Number(!room.round.over) : 0;
  if (played === 0) return null;
  const mayDownload = session.hosting.value || session.seat.value === room.owner;
  return (
    <details class="card past-rounds" onToggle={(event) => (open.value = event.currentTarget.open)}>
      <summary>{t("past-rounds", { count: played })}</summary>
      {mayDownload && (
        <a class="button slim" href={`/api/rooms/${room.room}/results.csv`} download>
          {t("past-rounds.download")}
        </a>
      )}
      {open.value && <Tables key={played} session={session} room={room} />}
    </details>
  );
}

function Tables({ session, room }: InRoom) {
  const results = useLoad(() => api.roomResults(room.room));
  if (results.error) {
    return (
      <>
        <ActionFailure about="part" action={results} />
        <button class="button slim" onClick={results.run}>
          {t("try-again")}
        </button>
      </>
    );
  }
  if (!results.result) return <Loading message={t("page-loading")} />;
  const latestFirst = [...results.result.rounds].reverse();
  const oldest = latestFirst.at(-1)?.number ?? 1;
  return (
    <>
      {latestFirst.map((table, index) => (
        <PastRound
          key={table.number}
          table={table}
          ownSeat={session.seat.value}
          isLatest={index === 0}
          rowLimit={rowLimit(room)}
        />
      ))}
      {oldest > 1 && <p class="quiet">{t("past-rounds.more", { count: latestFirst.length })}</p>}
    </>
  );
}
