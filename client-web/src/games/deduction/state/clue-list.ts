// The list of a play's visible clues, each with a stable key and the engine's inspection of it.
import type { Cell, ClueId, Inspection, Statement } from "../../../generated/wire";
import type { VisibleBoard } from "./engine";

export interface ListedClue {
  key: string;
  says: Statement;
  /** The square that gave it. An opening clue has none. */
  from?: Cell;
  /** Undefined without the engine. */
  inspection?: Inspection;
}

export const clueKey = (id: ClueId) => ("cell" in id ? `cell-${id.cell}` : `opening-${id.opening}`);

/** Newest first. */
export function listClues(
  { opening, revealed }: VisibleBoard,
  inspections: readonly Inspection[],
): ListedClue[] {
  const clues = [
    ...opening.map(({ says }, opening) => ({ key: clueKey({ opening }), says })),
    ...revealed.flatMap(({ cell, clue }) =>
      clue ? [{ key: clueKey({ cell }), says: clue.says, from: cell }] : [],
    ),
  ];
  return clues
    .map((clue) => ({ ...clue, inspection: inspections.find((found) => clueKey(found.clue) === clue.key) }))
    .reverse();
}
