// The times that the chart of a history shows, and the scale that it shows them on.
import type { PastPlay } from "../../generated/wire";

export const MAX_BARS = 30;
const MAX_STEPS = 4;
/** Intervals that read well on a clock, in seconds. */
const STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600];
const HOUR_MS = 3_600_000;
/** A board left open overnight would flatten every other bar, so the scale stops at this many medians. */
const MAX_MEDIANS = 5;

export interface Time {
  past: PastPlay;
  ms: number;
  /** With no mistake and no hint. */
  clean: boolean;
}

/** The latest solved boards, oldest first. `plays` comes latest first. */
export function timesOf(plays: readonly PastPlay[]): Time[] {
  return plays
    .flatMap((past) => {
      const { game, outcome } = past;
      if (game !== "deduction" || !outcome?.solved) return [];
      return [{ past, ms: outcome.elapsed_ms, clean: outcome.mistakes + outcome.hints_used === 0 }];
    })
    .slice(0, MAX_BARS)
    .reverse();
}

/** `ticks` runs from 0 to `top`. Only an outlier is above it. */
export function measure(times: readonly number[]) {
  const sorted = [...times].sort((a, b) => a - b);
  const at = (index: number) => sorted.at(index) ?? 0;
  const middle = (sorted.length - 1) / 2;
  const median = (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2;
  const highest = Math.max(1, Math.min(at(-1), median * MAX_MEDIANS));
  const step =
    STEPS.map((seconds) => seconds * 1000).find((step) => step * MAX_STEPS >= highest) ??
    Math.ceil(highest / MAX_STEPS / HOUR_MS) * HOUR_MS;
  const steps = Math.ceil(highest / step);
  const ticks = Array.from({ length: steps + 1 }, (_, index) => index * step);
  return { fastest: at(0), median, slowest: at(-1), ticks, top: steps * step };
}
