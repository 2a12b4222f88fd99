// A round's time limit, counting down.
import { setting } from "../browser/settings";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { useNow } from "../ui/useNow";
import type { InRound } from "./round";

const HURRY_MS = 30_000;

/** The timer, or false if the round has no limit. */
export const timeLeft = ({ session, round }: InRound) =>
  round.ends_in_ms !== null && <TimeLeft until={session.snapshotAt.value + round.ends_in_ms} />;

function TimeLeft({ until }: { until: number }) {
  const left = Math.ceil((until - useNow()) / 1000) * 1000;
  const hurry = left <= HURRY_MS;
  return (
    <>
      {(hurry || setting("timer") === "shown") && (
        <span class="score-time time-left" role="timer" data-hurry={hurry || undefined}>
          {t("time-left", { time: formatClock(left) })}
        </span>
      )}
      <span class="unseen" role="status">
        {hurry && t("time-hurry")}
      </span>
    </>
  );
}
