// The order of a race's bars while it is being run. The result itself is the server's to give.
import type { RaceBar, Seat } from "../generated/wire";

export type Standing = RaceBar & { place: number };

const NEVER = Number.MAX_SAFE_INTEGER;

const lead = (a: RaceBar, b: RaceBar) =>
  (a.solved_ms ?? NEVER) - (b.solved_ms ?? NEVER) || b.done - a.done || a.mistakes - b.mistakes;

/** Leaders first. Equals share a place. */
export function standings(bars: readonly RaceBar[]): Standing[] {
  return [...bars]
    .sort(lead)
    .map((bar) => ({ ...bar, place: 1 + bars.filter((other) => lead(other, bar) < 0).length }));
}

/** While nobody is ahead of anybody, places say nothing. */
export const isLevel = (all: readonly Pick<Standing, "place" | "solved_ms">[]) =>
  all.every(({ place, solved_ms }) => place === 1 && solved_ms === null);

/** The first few, with one's own in the last of their rows if it is further back. */
export function briefly(all: readonly Standing[], own: Seat | undefined, rows: number): Standing[] {
  const behind = all.slice(rows).filter(({ seat }) => seat === own);
  return [...all.slice(0, rows - behind.length), ...behind];
}
