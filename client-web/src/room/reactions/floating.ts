// Which reactions are on screen: a few at a time, however many are sent.
import type { Reaction, Seat } from "../../generated/wire";

/** As the animation in reactions.css. */
export const FLOAT_MS = 2400;
export const MAX_FLOATING = 6;

export interface Floating {
  /** Where it rises, from 0. No two share a track. */
  track: number;
  seat: Seat;
  reaction: Reaction;
  /** How many it stands for. */
  count: number;
  since: number;
}

export const stillFloating = (all: readonly Floating[], now: number) =>
  all.filter(({ since }) => now - since < FLOAT_MS);

/**
 * Gives a reaction a free track. With none free, the newest of its kind counts it, or else it is dropped.
 * The last track is kept for the viewer's own, which is how they know that it was sent.
 */
export function withReaction(
  all: readonly Floating[],
  { seat, reaction }: Pick<Floating, "seat" | "reaction">,
  own: Seat | undefined,
  now: number,
): Floating[] {
  const floating = stillFloating(all, now);
  const tracks = Array.from({ length: seat === own ? MAX_FLOATING : MAX_FLOATING - 1 }, (_, track) => track);
  const track = tracks.find((track) => floating.every((one) => one.track !== track));
  if (track !== undefined) return [...floating, { track, seat, reaction, count: 1, since: now }];
  const alike = floating.filter((one) => one.reaction === reaction).at(-1);
  return floating.map((one) => (one === alike ? { ...one, count: one.count + 1 } : one));
}
