// The wrapper of the engine's WebAssembly, which works out what follows from the visible clues.
import { checkForUpgrade } from "../../../api/upgrade";
import init, { Position } from "../../../generated/engine/engine";
import wasm from "../../../generated/engine/engine_bg.wasm?url";
import type { Cell, ClueId, Inspection, Line, PlaySnapshot, State } from "../../../generated/wire";

export type VisibleBoard = Pick<PlaySnapshot, "width" | "height" | "opening" | "revealed">;

let loading: Promise<unknown> | undefined;
let loaded = false;

/**
 * Resolves with whether the engine loaded, and never rejects:
 * without it, each tap simply waits for the server.
 */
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

/**
 * Runs a query on the engine's `Position` for a board, and frees it.
 * Undefined if the engine is absent or fails.
 */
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

/** A board that fits every visible clue and makes the claim false, as its squares in state 1. */
export const counterExample = (board: VisibleBoard, cell: Cell, state: State) =>
  withPosition(board, (position) => position.counterExample(cell, state));
