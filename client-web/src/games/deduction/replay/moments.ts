// Reconstructs the board at a moment of a replay.
import type { Replay, Square } from "../../../generated/wire";

/** The steps of a replay: its moments, and for a board that was not solved one more, which shows the solution. */
export const stepsOf = ({ moments, outcome }: Replay) => moments.length + (outcome.solved ? 0 : 1);

/** The squares revealed after `count` steps, in the order they appeared. */
export function revealedAfter({ squares, initial, moments }: Replay, count: number): Square[] {
  const moves = moments.slice(0, count).flatMap((moment) => (moment.kind === "revealed" ? [moment] : []));
  const shown = [...initial.map((cell) => ({ cell, seat: null })), ...moves];
  const rest =
    count > moments.length ? squares.filter(({ cell }) => !shown.some((one) => one.cell === cell)) : [];
  return [...shown, ...rest.map(({ cell }) => ({ cell, seat: null }))].flatMap(({ cell, seat }) => {
    const square = squares[cell];
    return square ? [{ ...square, seat, holder: null }] : [];
  });
}
