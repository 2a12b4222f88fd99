// What help draws over the board.
import type { Cell, Cells, Standing, State, Statement } from "../../../generated/wire";

export type Side = "first" | "second";

export interface Spotlight {
  /** The squares in question. A second set is drawn differently from the first. */
  first?: Cells;
  second?: Cells;
  /** The squares that something is concluded about. */
  pointed?: Cells;
  /** States that hidden squares have only in a what-if, or so far in an argument. */
  imagined?: ReadonlyMap<Cell, State>;
}

export interface Lighting {
  /** "out" when other squares are lit and this one is not. */
  lit?: Side | "both" | "out";
  pointed: boolean;
  imagined?: State;
}

export function lightingOf(cell: Cell, { first, second, pointed, imagined }: Spotlight): Lighting {
  const [inFirst, inSecond, isPointed] = [first, second, pointed].map((cells) => cells?.includes(cell));
  const unlit = first && !isPointed ? "out" : undefined;
  const lit = inFirst && inSecond ? "both" : inFirst ? "first" : inSecond ? "second" : unlit;
  return { lit, pointed: isPointed ?? false, imagined: imagined?.get(cell) };
}

/** A clue sets its first count against the rest, unless it treats them all alike or they are the same squares. */
export function sideOf(says: Statement, counts: readonly Standing[], count: Standing): Side {
  return "family" in says || String(count.cells) === String(counts[0]?.cells) ? "first" : "second";
}

export function lightCounts(says: Statement, counts: readonly Standing[]): Spotlight {
  const cells = (side: Side) =>
    counts.filter((count) => sideOf(says, counts, count) === side).flatMap((count) => count.cells);
  return { first: cells("first"), second: cells("second") };
}
