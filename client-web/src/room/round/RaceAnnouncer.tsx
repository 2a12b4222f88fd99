// Announces a race's leaderboard to a screen reader: who has just finished, or else who leads.
import { t } from "../../i18n/locale";
import { isPacer, useLanes, type Lane } from "../../multiplayer/lanes";
import type { InRound } from "../../multiplayer/round";

function newsOf(lanes: Lane[]) {
  const finisher = lanes.filter(({ bar, isOwn }) => bar.solved_ms !== null && !isOwn).at(-1);
  if (finisher?.place) return t("announce-finisher", { player: finisher.label, place: finisher.place });
  const [first, second] = lanes;
  if (!first || second?.place !== 2) return "";
  return first.isOwn ? t("announce-own-lead") : t("announce-leader", { player: first.label });
}

export function RaceAnnouncer({ session, round }: InRound) {
  return (
    <p class="unseen race-news" aria-live="polite">
      {newsOf(useLanes(session, round).filter((lane) => !isPacer(lane)))}
    </p>
  );
}
