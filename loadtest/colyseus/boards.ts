// The boards made beforehand, with all their JSON prepared at start-up so that play pays for none of it.
import { readFileSync } from "node:fs";

interface Square {
  cell: number;
  state: number;
  clue: unknown;
}

/** One line of the file. The rest of the snapshot is passed on unread. */
interface Line {
  snapshot: { revealed: Square[] };
  squares: Square[];
}

export interface Board {
  snapshot: Line["snapshot"];
  /** For the store. */
  json: string;
  /** For the solver: the snapshot and each square, without the wording of their clues. */
  solverJson: string;
  squares: { clue: unknown; solverJson: string }[];
}

function forSolver(value: object): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    part instanceof Object && "constraints" in part ? { constraints: part.constraints } : part,
  );
}

function prepare(json: string): Board {
  const { snapshot, squares } = JSON.parse(json) as Line;
  return {
    snapshot,
    json,
    solverJson: forSolver(snapshot),
    squares: squares.map((square) => ({ clue: square.clue, solverJson: forSolver(square) })),
  };
}

/** Deals the file's boards in turn, without end. */
export function dealer(path: string): () => Board {
  const boards = readFileSync(path, "utf8").split("\n").filter(Boolean).map(prepare);
  if (boards.length === 0) throw new Error(`${path} holds no boards.`);
  let dealt = 0;
  return () => boards[dealt++ % boards.length] as Board;
}
