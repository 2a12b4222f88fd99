// Reconstructs the board at a moment of a replay.
import type { Replay, Square } from "../../../generated/wire";

/** The squares revealed after `count` moments, in the order they appeared. */
export function revealedAfter({ squares, initial, moments }: Replay, count: number): Square[] {
  const moves = moments.slice(0, count).flatMap((moment) => (moment.kind === "revealed" ? [moment] : []));
  return [...initial.map((cell) => ({ cell, seat: null })), ...moves].flatMap(({ cell, seat }) => {
    const square = squares[cell];
    return square ? [{ ...square, seat, holder: null }] : [];
  });
}
