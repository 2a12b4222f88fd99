// What each square looks like now: the server's word, plus this player's unanswered taps.
import type { Cell, Clue, Member, PlaySnapshot, Seat, State } from "../generated/wire";
import type { Label } from "../themes/labels";
import type { Tap } from "./taps";

/** The players of a room, and which of them is this one. */
export interface Company {
  members: readonly Member[];
  seat: Seat;
}

export interface ShownSquare extends Label {
  cell: Cell;
  /** Undefined while hidden. */
  state?: State;
  clue?: Clue;
  /** Who revealed it, in a room. */
  by?: Member;
  /** Its tap awaits the server: "ahead" already shows its state, "checking" shows nothing. */
  awaiting?: "ahead" | "checking";
}

export function showSquares(
  play: PlaySnapshot,
  labels: readonly Label[],
  unanswered: readonly Tap[],
  company?: Company,
): ShownSquare[] {
  const member = (seat?: Seat | null) => company?.members.find((member) => member.seat === seat);
  return labels.map((label, cell) => {
    const square = { ...label, cell };
    const revealed = play.revealed.find((square) => square.cell === cell);
    if (revealed) {
      return {
        ...square,
        state: revealed.state,
        clue: revealed.clue ?? undefined,
        by: member(revealed.seat),
      };
    }
    const tap = unanswered.find((tap) => tap.play === play.play && tap.cell === cell);
    if (!tap) return square;
    return tap.forced
      ? { ...square, state: tap.state, by: member(company?.seat), awaiting: "ahead" }
      : { ...square, awaiting: "checking" };
  });
}
