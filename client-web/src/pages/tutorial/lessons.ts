// Which lesson fits the tutorial's board as it stands. The player may take its squares in any legal order.
import type { Cell, Cells } from "../../generated/wire";

export interface Lesson {
  /** Its message is `lesson-ID`. */
  id: string;
  /** The squares that it asks about. It lasts until they are revealed. */
  cells: Cells;
}

/** In the order in which the board opens. */
export const LESSONS: readonly Lesson[] = [
  { id: "true", cells: [1] },
  { id: "count", cells: [2] },
  { id: "neighbours", cells: [4, 5] },
  { id: "guess", cells: [3] },
  { id: "combine", cells: [7, 8] },
  { id: "last", cells: [3, 6] },
];

/** The square whose clue turns the guess into a deduction. */
const ENDS_GUESSING: Cell = 8;

/** The first lesson that is not done. The one on guessing is skipped once a counter-example has been seen. */
export function lessonAt(revealed: Cells, hasSeenCounterExample: boolean): Lesson | undefined {
  const skipsGuess = hasSeenCounterExample || revealed.includes(ENDS_GUESSING);
  return LESSONS.find(
    ({ id, cells }) => !(id === "guess" && skipsGuess) && cells.some((cell) => !revealed.includes(cell)),
  );
}
