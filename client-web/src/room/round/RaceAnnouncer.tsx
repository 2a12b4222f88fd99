// Tells a screen reader what the bars show of a race: who has just finished, or else who leads.
import { t } from "../../i18n/locale";
import { isMystery } from "../../multiplayer/game-messages";
import { rankBars } from "../../multiplayer/race-standings";
import { nameAt, ownSeat, type InRound } from "../../multiplayer/round";

export function RaceAnnouncer({ session }: Pick<InRound, "session">) {
  function news() {
    const all = rankBars(session.pulse.value?.race ?? []);
    const finisher = all
      .filter(({ seat, solved_ms }) => solved_ms !== null && seat !== ownSeat(session))
      .at(-1);
    if (finisher)
      return t("announce-finisher", { player: nameAt(session, finisher.seat), place: finisher.place });
    const [first, second] = all;
    // In Mystery nobody is ahead until they have found the answer.
    if (!first || second?.place !== 2 || isMystery(session)) return "";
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
