// Announces a race's leaderboard to a screen reader: who has just finished, or else who leads.
import { t } from "../../i18n/locale";
import { rankBars } from "../../multiplayer/race-standings";
import type { RaceProgress } from "../../multiplayer/RaceBars";
import type { RoomSession } from "../../multiplayer/room-session";
import { nameAt, ownSeat } from "../../multiplayer/round";

export function RaceAnnouncer({ session, progress }: { session: RoomSession; progress: RaceProgress }) {
  function news() {
    const all = rankBars(session.pulse.value?.race ?? []);
    const finisher = all
      .filter(({ seat, solved_ms }) => solved_ms !== null && seat !== ownSeat(session))
      .at(-1);
    if (finisher)
      return t("announce-finisher", { player: nameAt(session, finisher.seat), place: finisher.place });
    const [first, second] = all;
    if (!first || second?.place !== 2 || !progress.ranksUnfinished) return "";
    return first.seat === ownSeat(session)
      ? t("announce-own-lead")
      : t("announce-leader", { player: nameAt(session, first.seat) });
  }
  return (
    <p class="unseen race-news" aria-live="polite">
      {news()}
    </p>
  );
}
