// The emoji grid of a shared result: how each square was solved.
// It reads no state and no clue, so it spoils nothing.
import type { Replay } from "../../generated/wire";
import { EMOJI, type SquareResult } from "../../play/result-emoji";

/** Row by row. A replay's hint names no square, so it is attributed to the next one revealed. */
export function squareResults({
  width,
  height,
  moments,
}: Pick<Replay, "width" | "height" | "moments">): SquareResult[][] {
  const results = Array<SquareResult>(width * height).fill("clean");
  let hinted = false;
  for (const moment of moments) {
    if (moment.kind === "hint") hinted = true;
    if (moment.kind === "mistake") results[moment.cell] = "mistaken";
    if (moment.kind !== "revealed") continue;
    if (hinted && results[moment.cell] === "clean") results[moment.cell] = "hinted";
    hinted = false;
  }
  return Array.from({ length: height }, (_, row) => results.slice(row * width, (row + 1) * width));
}

export const gridOf = (results: readonly SquareResult[][]) =>
  results.map((row) => row.map((result) => EMOJI[result]).join("")).join("\n");
