// Puts the engine's argument for a hint into words, line by line, each with its picture on the board.
import type { Cell, Line, State } from "../generated/wire";
import type { Seen } from "../play/engine";
import { clueKey, listClues, type Listed } from "../play/listing";
import type { Phrases } from "./phrases";
import { Reading, type Finding } from "./reading";
import type { Spotlight } from "./spotlight";
import { other } from "./tallies";

export interface Reason {
  /** How many suppositions it lies inside. */
  depth: number;
  clue?: Listed;
  /** Marked text. */
  text: string;
  spotlight: Spotlight;
}

/** What has been worked out so far. A supposition has a copy of its own. */
interface Scope {
  imagined: Map<Cell, State>;
  tallies: Finding[];
}

export function wordReasons(lines: readonly Line[], seen: Seen, phrases: Phrases): Reason[] {
  const clues = listClues(seen, []);
  const told = new Set<string>();
  const outer: Scope[] = [];
  let scope: Scope = { imagined: new Map(), tallies: [] };

  return lines.map((line, index) => {
    if (line.kind === "exhausts") {
      return {
        depth: outer.length,
        text: phrases.say("why-exhausts"),
        spotlight: { imagined: new Map(scope.imagined) },
      };
    }
    if (line.kind === "suppose" || line.kind === "therefore") {
      const { kind, cell, state } = line;
      if (kind === "therefore") scope = outer.pop() ?? scope;
      const depth = outer.length;
      if (kind === "suppose") outer.push(structuredClone(scope));
      scope.imagined.set(cell, state);
      const wrong = phrases.writer.state(cell, other(state));
      const text = phrases.say(`why-${kind}`, { ...phrases.about(cell, state), wrong });
      return { depth, text, spotlight: { pointed: [cell], imagined: new Map(scope.imagined) } };
    }

    const known = new Map([
      ...seen.revealed.map(({ cell, state }) => [cell, state] as const),
      ...scope.imagined,
    ]);
    // A line that needs nothing of its clue only puts earlier lines together.
    const clue = line.counts.length > 0 ? clues.find(({ key }) => key === clueKey(line.clue)) : undefined;
    const read = JSON.stringify([line.clue, line.counts]);
    const reading = new Reading(line, clue?.says, known, scope.tallies, told.has(read), phrases);
    told.add(read);
    const text = reading.sentences().join(" ");
    if (line.kind === "settles") for (const cell of line.cells) scope.imagined.set(cell, line.state);
    if (line.kind === "bounds") scope.tallies.push({ ...line, step: index + 1 });
    const pointed = line.kind === "breaks" ? [] : line.cells;
    const spotlight = { ...reading.lights(), pointed, imagined: new Map(scope.imagined) };
    return { depth: outer.length, clue, text, spotlight };
  });
}
