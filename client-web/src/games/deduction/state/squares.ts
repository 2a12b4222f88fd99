// What each square shows: the server's snapshot, with this player's pending taps applied optimistically.
import type { Cell, Clue, Member, PlaySnapshot, Seat, State } from "../../../generated/wire";
import { memberAt } from "../../../play/members";
import type { Label } from "../../../themes/labels";
import type { Participants } from "./participants";
import type { Tap } from "./taps";

export const STATES: readonly State[] = [0, 1];

export interface ShownSquare extends Label {
  cell: Cell;
  /** Undefined while hidden. */
  state?: State;
  clue?: Clue;
  /** What the board's maker has it say, once it is revealed. */
  ownLine?: string;
  /** Who revealed it, in a room. */
  by?: Member;
  /** In split clues, who alone sees its clue. `clue` is set as well if that is this player. */
  holder?: Member;
  /** In split clues, who has shown its clue to everyone. It then has no `holder`. */
  sharedBy?: Member;
  /** The other players who are looking at it. */
  onlookers?: Member[];
  /** Who is pointing at it, or at its clue. */
  caller?: Member;
  /** Set while its tap is pending. "ahead" shows the state optimistically, and "checking" shows a spinner. */
  awaiting?: "ahead" | "checking";
}

/** A square whose clue is in someone else's hand. */
export type HeldSquare = ShownSquare & { holder: Member };

export const isHeld = (square?: ShownSquare): square is HeldSquare => !!square?.holder && !square.clue;

/** The line that a revealed square says: its maker's, or the theme's once it is known to have no clue. */
export const remarkOf = ({ state, awaiting, clue, holder, line, ownLine }: ShownSquare) =>
  ownLine ?? (state === undefined || awaiting || clue || holder ? undefined : line);

export function showSquares(
  play: Pick<PlaySnapshot, "play" | "revealed">,
  labels: readonly Label[],
  pending: readonly Tap[],
  participants?: Participants,
): ShownSquare[] {
  const member = (seat?: Seat | null) => memberAt(participants?.members, seat);
  const others = participants?.attention?.filter(
    ({ seat, presence }) => seat !== participants.seat && presence === "here",
  );
  const pointing = participants?.talk?.pointing;
  return labels.map((label, cell) => {
    const onlookers = others?.flatMap(({ seat, focus }) => (focus === cell ? (member(seat) ?? []) : []));
    const caller = pointing?.cell === cell ? member(pointing.seat) : undefined;
    const square = { ...label, cell, onlookers, caller };
    const revealed = play.revealed.find((square) => square.cell === cell);
    if (revealed) {
      return {
        ...square,
        state: revealed.state,
        clue: revealed.clue ?? undefined,
        ownLine: revealed.line,
        by: member(revealed.seat),
        holder: revealed.shared_by === undefined ? member(revealed.holder) : undefined,
        sharedBy: member(revealed.shared_by),
      };
    }
    const tap = pending.find((tap) => tap.play === play.play && tap.cell === cell);
    if (!tap) return square;
    return tap.forced
      ? { ...square, state: tap.state, by: member(participants?.seat), awaiting: "ahead" }
      : { ...square, awaiting: "checking" };
  });
}
