// States of real boards, with the moves that the native engine found forced in each.
import { readFileSync } from "node:fs";
import type { Cell, PlaySnapshot, State } from "../src/generated/wire";

interface Judged {
  snapshot: Pick<PlaySnapshot, "width" | "height" | "opening" | "revealed">;
  forced: [Cell, State][];
}

export const generated = (path: string) => new URL(`../src/generated/${path}`, import.meta.url);

export const states = readFileSync(generated("states.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Judged);
