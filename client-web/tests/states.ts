// States of real boards, with the moves that the native engine found forced in each, and its hint.
import { readFileSync } from "node:fs";
import type { Cell, ClueId, Line, PlaySnapshot, State } from "../src/generated/wire";

export interface Judged {
  snapshot: Pick<PlaySnapshot, "width" | "height" | "tags" | "opening" | "revealed">;
  forced: [Cell, State][];
  /** Null on a solved board. */
  hint: { clues: ClueId[]; cell: Cell; state: State } | null;
  why: Line[] | null;
}

export const generated = (path: string) => new URL(`../src/generated/${path}`, import.meta.url);

export const states = readFileSync(generated("states.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Judged);
