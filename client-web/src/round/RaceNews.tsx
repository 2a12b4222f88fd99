// Tells a screen reader what the bars show of a race: who has just finished, or else who leads.
import { t } from "../i18n/locale";
import { isMystery } from "../room/game";
import { nameAt, ownSeat, type InRound } from "./part";
import { standings } from "./standings";

export function RaceNews({ visit }: Pick<InRound, "visit">) {
  function news() {
    const all = standings(visit.pulse.value?.race ?? []);
    const finisher = all
      .filter(({ seat, solved_ms }) => solved_ms !== null && seat !== ownSeat(visit))
      .at(-1);
    if (finisher)
      return t("announce-finisher", { player: nameAt(visit, finisher.seat), place: finisher.place });
    const [first, second] = all;
    // In Mystery nobody is ahead until they have found the answer.
    if (!first || second?.place !== 2 || isMystery(visit)) return "";
    return first.seat === ownSeat(visit)
      ? t("announce-own-lead")
      : t("announce-leader", { player: nameAt(visit, first.seat) });
  }
  return (
    <p class="unseen race-news" aria-live="polite">
      {news()}
    </p>
  );
}
