// How far a player has come with dated boards, and which to play next.
import type { Day } from "../../generated/wire";

export type Progress = "locked" | "open" | "started" | "finished";

export function progressOf({ open, started, outcome }: Day): Progress {
  if (outcome) return "finished";
  if (!open) return "locked";
  return started ? "started" : "open";
}

/** While an edition is switched off, only the boards already begun still open. */
export const lockUnstarted = (day: Day): Day => ({ ...day, open: day.open && day.started });

export const countFinished = (days: readonly Day[]) => days.filter((day) => day.outcome).length;

/** The first board left to solve after this day, or else the first before it. */
export function nextToPlay(days: readonly Day[], after: string): Day | undefined {
  const left = days.filter(({ day, open, outcome }) => open && !outcome && day !== after);
  return left.find(({ day }) => day > after) ?? left[0];
}
