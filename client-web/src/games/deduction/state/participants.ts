// The other people at a table: who they are, where they are looking, and the ways to talk about the board.
import type { Attention, Cell, Member, Message, Seat } from "../../../generated/wire";

export type Pointing = Pick<Extract<Message, { type: "pointed" }>, "seat" | "cell" | "clue">;

export interface Participants {
  members: readonly Member[];
  /** This player. A projector has none. */
  seat?: Seat;
  /** Whether each clue is dealt to one player only. */
  split?: boolean;
  attention?: readonly Attention[];
  talk?: Talk;
}

export interface Talk {
  /** For a moment after someone has pointed. */
  pointing?: Pointing;
  /** Who last asked for each clue that has not been shared since. */
  asked: ReadonlyMap<Cell, Seat>;
  /** What the chat has been told of a square's clue. */
  heard: (cell: Cell) => { name: string; words: string } | undefined;
  /** Each of these is absent while this player may not do it. */
  point?: (cell: Cell, clue: boolean) => void;
  share?: (cell: Cell) => void;
}
