// Asks the engine, as WebAssembly, whether the clues force a tap.
import init, { Position } from "../generated/engine/engine";
import wasm from "../generated/engine/engine_bg.wasm?url";
import type { Cell, PlaySnapshot, State } from "../generated/wire";

let loading: Promise<unknown> | undefined;
let loaded = false;

/** Never fails: without the engine the game still works, and each tap waits for the server. */
export async function loadEngine() {
  await (loading ??= init({ module_or_path: wasm }).then(
    () => (loaded = true),
    () => (loading = undefined),
  ));
}

/** False also when the engine cannot tell, which leaves the verdict to the server. */
export function isForced(play: PlaySnapshot, cell: Cell, state: State): boolean {
  if (!loaded) return false;
  let position;
  try {
    position = new Position(JSON.stringify(play));
    return position.forces(cell, state) === true;
  } catch {
    // A newer server may send a constraint that this page's engine cannot read.
    return false;
  } finally {
    position?.free();
  }
}
