// A dated board's progress as a shape and in words, and the time until the next one.
import "./day-status.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Day } from "../../generated/wire";
import { formatDuration, formatFromNow } from "../../i18n/dates";
import { currentLanguage, t } from "../../i18n/locale";
import { progressOf, type Progress } from "./progress";

const TICK_MS = 20_000;

const SHAPES: Record<Progress, { line?: string; solid?: string }> = {
  locked: { line: "M7 9V6a3 3 0 0 1 6 0v3", solid: "M4.5 9h11v8.5h-11z" },
  open: { line: "M10 3a7 7 0 0 0 0 14a7 7 0 0 0 0-14" },
  started: { line: "M10 3a7 7 0 0 0 0 14a7 7 0 0 0 0-14", solid: "M10 3a7 7 0 0 0 0 14z" },
  finished: { line: "M3.5 10.5l4.5 4.5l8.5-10" },
};

export function ProgressMark({ progress }: { progress: Progress }) {
  return (
    <svg class="progress-mark" viewBox="0 0 20 20" aria-hidden="true">
      <path d={SHAPES[progress].line} fill="none" stroke="currentColor" />
      <path d={SHAPES[progress].solid} fill="currentColor" />
    </svg>
  );
}

export function statusOf(day: Day): string {
  if (!day.outcome) return t(`progress-${progressOf(day)}`);
  return t("progress-finished-in", { time: formatDuration(day.outcome.elapsed_ms, currentLanguage()) });
}

export function DayStatus({ day }: { day: Day }) {
  return (
    <span class="status">
      <ProgressMark progress={progressOf(day)} />
      {statusOf(day)}
    </span>
  );
}

/** Shows a message whose `$when` is the time left until `to`, and keeps it current. */
export function TimeUntil({ to, message }: { to: number; message: string }) {
  const now = useSignal(Date.now());
  useEffect(() => {
    const ticks = setInterval(() => (now.value = Date.now()), TICK_MS);
    return () => clearInterval(ticks);
  }, []);
  return <>{t(message, { when: formatFromNow(to - now.value, currentLanguage()) })}</>;
}
