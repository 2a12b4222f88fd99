// The other players at a shared board: who they are, where they are looking, and how to talk to them.
import type { Attention, Cell, Member, Message, Seat } from "../../../generated/wire";

export type Pointing = Pick<Extract<Message, { type: "pointed" }>, "seat" | "cell" | "clue">;

export interface Participants {
  members: readonly Member[];
  /** This player's seat. A projector has none. */
  seat?: Seat;
  /** Whether each clue is dealt to one player only. */
  split?: boolean;
  attention?: readonly Attention[];
  talk?: Talk;
}

export interface Talk {
  /** Set for a few seconds after someone has pointed. */
  pointing?: Pointing;
  /** Who last asked for each clue that has not been shared since. */
  asked: ReadonlyMap<Cell, Seat>;
  /** `point` and `share` are absent while this player may not use them, as when muted or watching. */
  point?: (cell: Cell, clue: boolean) => void;
  share?: (cell: Cell) => void;
}
