// How each square of a solved board was come by, as emoji. Nothing here reads a state or a clue.
import type { Replay } from "../../generated/wire";

/** They differ in shape as well as in colour. */
export const EMOJI = { clean: "🟦", hinted: "💡", mistaken: "❌" } as const;

export type SquareResult = keyof typeof EMOJI;

/** Row by row. A hint names no square in a replay, so it is put down to the next one revealed. */
export function squareResults({
  width,
  height,
  moments,
}: Pick<Replay, "width" | "height" | "moments">): SquareResult[][] {
  const marks = Array<SquareResult>(width * height).fill("clean");
  let hinted = false;
  for (const moment of moments) {
    if (moment.kind === "hint") hinted = true;
    if (moment.kind === "mistake") marks[moment.cell] = "mistaken";
    if (moment.kind !== "revealed") continue;
    if (hinted && marks[moment.cell] === "clean") marks[moment.cell] = "hinted";
    hinted = false;
  }
  return Array.from({ length: height }, (_, row) => marks.slice(row * width, (row + 1) * width));
}

export const gridOf = (marks: readonly SquareResult[][]) =>
  marks.map((row) => row.map((mark) => EMOJI[mark]).join("")).join("\n");
