// The emoji grid of a shared result: how each square was solved.
// It reads no state and no clue, so it spoils nothing.
import type { Replay } from "../../generated/wire";
import { EMOJI, type SquareResult } from "../../play/result-emoji";

type Played = Pick<Replay, "width" | "height" | "moments" | "hinted">;

/** Row by row. */
export function squareResults({ width, height, moments, hinted }: Played): SquareResult[][] {
  const results = Array<SquareResult>(width * height).fill("clean");
  for (const cell of hinted) results[cell] = "hinted";
  for (const moment of moments) if (moment.kind === "mistake") results[moment.cell] = "mistaken";
  return Array.from({ length: height }, (_, row) => results.slice(row * width, (row + 1) * width));
}

export const gridOf = (results: readonly SquareResult[][]) =>
  results.map((row) => row.map((result) => EMOJI[result]).join("")).join("\n");
