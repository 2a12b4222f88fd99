// The spotlight: which squares the help tools highlight on the board, and how.
import type { Cell, Cells, Standing, State, Statement } from "../../../generated/wire";
import type { Suppositions } from "./notes";

export type Side = "first" | "second";

export interface Spotlight {
  /** The squares in question. A second set is drawn differently from the first. */
  first?: Cells;
  second?: Cells;
  /** The squares that something is concluded about. */
  pointed?: Cells;
  /** Hypothetical states of hidden squares, in a counter-example or part-way through an argument. */
  imagined?: ReadonlyMap<Cell, State>;
  /** The player's own what-if. It shows while nothing else is imagined. */
  supposed?: Suppositions;
}

/** Why the board does not show only what is known. */
export type Fiction = "what-if" | "counter-example";

export interface Lighting {
  /** "out" when other squares are lit and this one is not. */
  lit?: Side | "both" | "out";
  pointed: boolean;
  imagined?: State;
  /** If the player supposed that state, its place in the what-if, from 1. */
  supposition?: number;
}

export function lightingOf(cell: Cell, spotlight: Spotlight): Lighting {
  const pointed = spotlight.pointed?.includes(cell) ?? false;
  const lit = litSideOf(cell, spotlight);
  const { imagined, supposed } = spotlight;
  if (imagined || !supposed?.has(cell)) return { lit, pointed, imagined: imagined?.get(cell) };
  return { lit, pointed, imagined: supposed.get(cell), supposition: [...supposed.keys()].indexOf(cell) + 1 };
}

function litSideOf(cell: Cell, { first, second, pointed }: Spotlight): Lighting["lit"] {
  const inFirst = first?.includes(cell);
  const inSecond = second?.includes(cell);
  if (inFirst && inSecond) return "both";
  if (inFirst) return "first";
  if (inSecond) return "second";
  return first && !pointed?.includes(cell) ? "out" : undefined;
}

/**
 * Which highlight a count gets. The first count is set against the rest,
 * unless the clue treats all alike or the squares are the same.
 */
export function sideOf(says: Statement, counts: readonly Standing[], count: Standing): Side {
  return "family" in says || String(count.cells) === String(counts[0]?.cells) ? "first" : "second";
}

export function lightCounts(says: Statement, counts: readonly Standing[]): Spotlight {
  const cells = (side: Side) =>
    counts.filter((count) => sideOf(says, counts, count) === side).flatMap((count) => count.cells);
  return { first: cells("first"), second: cells("second") };
}
