// A toast for when a public race's time is cut short, because someone has finished.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Round } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { secondsOf } from "../../multiplayer/penalty";

const SHOWN_MS = 5_000;

/** How long the round may last in all. Its two parts are read at one instant, so only a new deadline changes it. */
function limitOf({ starts_in_ms, elapsed_ms, ends_in_ms }: Round): number | undefined {
  if (starts_in_ms !== null || elapsed_ms === null || ends_in_ms === null) return undefined;
  return elapsed_ms + ends_in_ms;
}

export function LastCall({ round }: { round: Round }) {
  const limit = limitOf(round);
  const before = useRef(limit);
  const [seconds, setSeconds] = useState<number | undefined>(undefined);
  useEffect(() => {
    const isCut =
      limit !== undefined && before.current !== undefined && secondsOf(before.current - limit) > 0;
    before.current = limit;
    if (isCut) setSeconds(secondsOf(round.ends_in_ms ?? 0));
  }, [limit]);
  useEffect(() => {
    const fading = setTimeout(() => setSeconds(undefined), SHOWN_MS);
    return () => clearTimeout(fading);
  }, [seconds]);
  return (
    <div class="news last-call" aria-live="assertive">
      {seconds !== undefined && <p>{t("last-call", { seconds })}</p>}
    </div>
  );
}
