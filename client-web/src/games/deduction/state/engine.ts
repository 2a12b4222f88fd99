// Asks the engine, as WebAssembly, what follows from the clues in sight.
import { checkForUpgrade } from "../../../api/upgrade";
import init, { Position } from "../../../generated/engine/engine";
import wasm from "../../../generated/engine/engine_bg.wasm?url";
import type { Cell, ClueId, Inspection, Line, PlaySnapshot, State } from "../../../generated/wire";

export type VisibleBoard = Pick<PlaySnapshot, "width" | "height" | "opening" | "revealed">;

let loading: Promise<unknown> | undefined;
let loaded = false;

/** Never fails: without the engine the game still works, and each tap waits for the server. */
export async function loadEngine(): Promise<boolean> {
  await (loading ??= init({ module_or_path: wasm }).then(
    () => (loaded = true),
    () => {
      loading = undefined;
      void checkForUpgrade();
    },
  ));
  return loaded;
}

/** Undefined when the engine cannot tell. */
export function withPosition<Answer>(
  board: VisibleBoard,
  question: (position: Position) => Answer,
): Answer | undefined {
  if (!loaded) return undefined;
  let position;
  try {
    position = new Position(JSON.stringify(board));
    return question(position);
  } catch {
    // A newer server may send a constraint that this page's engine cannot read.
    return undefined;
  } finally {
    position?.free();
  }
}

/** False also when the engine cannot tell, which leaves the verdict to the server. */
export const isForced = (board: VisibleBoard, cell: Cell, state: State) =>
  withPosition(board, (position) => position.forces(cell, state)) === true;

export const inspect = (board: VisibleBoard) =>
  withPosition(board, (position) => JSON.parse(position.inspect()) as Inspection[]) ?? [];

export const explain = (board: VisibleBoard, clues: ClueId[], cell: Cell, state: State) =>
  withPosition(
    board,
    (position) => JSON.parse(position.explain(JSON.stringify(clues), cell, state)) as Line[],
  ) ?? [];

/** The squares in state 1 of a board that fits every clue in sight and makes the claim false. */
export const counterExample = (board: VisibleBoard, cell: Cell, state: State) =>
  withPosition(board, (position) => position.counterExample(cell, state));
