// Where a class is stuck, from the overview of its plays.
import type { Cell, PlayOverview } from "../../generated/wire";

/** A play with no progress for this long counts as stuck. */
export const STUCK_MS = 30_000;

export const isStuck = ({ stuck_ms }: PlayOverview) => stuck_ms !== null && stuck_ms >= STUCK_MS;

/** Plays that have ended come last. */
export const longestStuckFirst = (plays: readonly PlayOverview[]) =>
  [...plays].sort((one, other) => (other.stuck_ms ?? -1) - (one.stuck_ms ?? -1));

interface Tally<Value> {
  value: Value;
  count: number;
}

/** The most frequent value, and of several the lowest. */
function mode(values: readonly number[]): Tally<number> | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const tallies = Array.from(counts, ([value, count]) => ({ value, count }));
  return tallies.sort((one, other) => other.count - one.count || one.value - other.value)[0];
}

export interface StickingPoints {
  playing: number;
  stuck: number;
  /** The number of squares showing that most of the stuck plays have. */
  showing?: Tally<number>;
  /** The hidden square on which most of the plays in progress have a mistake. */
  missed?: Tally<Cell>;
}

export function stickingPoints(plays: readonly PlayOverview[]): StickingPoints {
  const playing = plays.filter(({ stuck_ms }) => stuck_ms !== null);
  const stuck = playing.filter(isStuck);
  return {
    playing: playing.length,
    stuck: stuck.length,
    showing: mode(stuck.map(({ showing }) => showing.length)),
    missed: mode(playing.flatMap(({ missed }) => missed)),
  };
}
