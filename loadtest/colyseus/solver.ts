// The browser's wasm solver. Its files are generated, so they are loaded by path.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

export interface Position {
  /** Undefined if the solver ran out of budget. */
  forces(cell: number, state: number): boolean | undefined;
  reveal(squareJson: string): void;
  free(): void;
}

export type Solver = new (snapshotJson: string) => Position;

interface Glue {
  initSync(options: { module: Uint8Array }): unknown;
  Position: Solver;
}

export async function loadSolver(gluePath: string, wasmPath: string): Promise<Solver> {
  const glue = (await import(pathToFileURL(gluePath).href)) as Glue;
  glue.initSync({ module: readFileSync(wasmPath) });
  return glue.Position;
}
