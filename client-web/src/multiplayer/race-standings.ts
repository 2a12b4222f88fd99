// The provisional ranking of a race in progress. The final result comes from the server.
import type { RaceBar, Seat } from "../generated/wire";

export type RankedBar = RaceBar & { place: number };

const NEVER = Number.MAX_SAFE_INTEGER;

const compareBars = (a: RaceBar, b: RaceBar) =>
  (a.solved_ms ?? NEVER) - (b.solved_ms ?? NEVER) || b.done - a.done || a.mistakes - b.mistakes;

/** Leaders first. Equals share a place. */
export function rankBars(bars: readonly RaceBar[]): RankedBar[] {
  return [...bars]
    .sort(compareBars)
    .map((bar) => ({ ...bar, place: 1 + bars.filter((other) => compareBars(other, bar) < 0).length }));
}

/** Whether nobody is ahead of anybody, in which case places are not shown. */
export const isAllTied = (all: readonly Pick<RankedBar, "place" | "solved_ms">[]) =>
  all.every(({ place, solved_ms }) => place === 1 && solved_ms === null);

/** The first `rows` racers. If this player is further back, they replace the last of those. */
export function leadersAndSelf(all: readonly RankedBar[], own: Seat | undefined, rows: number): RankedBar[] {
  const behind = all.slice(rows).filter(({ seat }) => seat === own);
  return [...all.slice(0, rows - behind.length), ...behind];
}
