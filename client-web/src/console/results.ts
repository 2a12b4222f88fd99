// A past play in words.
import type { Origin, Outcome } from "../generated/wire";
import { formatCount, formatSpan } from "./format";

export function describeOrigin(origin: Origin): string {
  switch (origin.kind) {
    case "daily":
      return `Daily of ${origin.day}`;
    case "weekly":
      return `Weekly board of ${origin.day}`;
    case "archive":
      return `Archive of ${origin.day}`;
    case "free":
      return "Free play";
    case "shared":
      return `Board ${origin.board}`;
    case "room":
      return `Room ${origin.code}`;
  }
}

export function describeOutcome(outcome: Outcome | null): string {
  if (!outcome) return "Not finished";
  const { solved, elapsed_ms, mistakes, hints_used } = outcome;
  const ending = `${solved ? "Solved in" : "Not solved after"} ${formatSpan(elapsed_ms)}`;
  return `${ending}, ${formatCount(mistakes, "mistake")}, ${formatCount(hints_used, "hint")}`;
}
