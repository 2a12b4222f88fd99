// Words the engine's argument for a hint, line by line, each with the squares to light on the board.
import type { Cell, Line, State } from "../../../generated/wire";
import { clueKey, listClues, type ListedClue } from "../state/clue-list";
import type { VisibleBoard } from "../state/engine";
import type { HelpPhrases } from "./help-phrases";
import { LineWriter, type Finding } from "./line-writer";
import type { Spotlight } from "./spotlight";
import { oppositeOf } from "./tallies";

export interface HintReason {
  /** How many suppositions this line is nested in. */
  depth: number;
  clue?: ListedClue;
  /** Marked text. */
  text: string;
  spotlight: Spotlight;
}

/** What the argument has established so far. Each supposition works on its own copy. */
interface Scope {
  imagined: Map<Cell, State>;
  tallies: Finding[];
}

export function wordReasons(lines: readonly Line[], board: VisibleBoard, phrases: HelpPhrases): HintReason[] {
  const clues = listClues(board, []);
  const told = new Set<string>();
  const outer: Scope[] = [];
  let scope: Scope = { imagined: new Map(), tallies: [] };

  return lines.map((line, index) => {
    if (line.kind === "exhausts") {
      return {
        depth: outer.length,
        text: phrases.format("why-exhausts"),
        spotlight: { imagined: new Map(scope.imagined) },
      };
    }
    if (line.kind === "suppose" || line.kind === "therefore") {
      const { kind, cell, state } = line;
      if (kind === "therefore") scope = outer.pop() ?? scope;
      const depth = outer.length;
      if (kind === "suppose") outer.push(structuredClone(scope));
      scope.imagined.set(cell, state);
      const wrong = phrases.writer.state(cell, oppositeOf(state));
      const text = phrases.format(`why-${kind}`, { ...phrases.about(cell, state), wrong });
      return { depth, text, spotlight: { pointed: [cell], imagined: new Map(scope.imagined) } };
    }

    const known = new Map([
      ...board.revealed.map(({ cell, state }) => [cell, state] as const),
      ...scope.imagined,
    ]);
    // A line with no counts uses no clue: it only combines earlier lines.
    const clue = line.counts.length > 0 ? clues.find(({ key }) => key === clueKey(line.clue)) : undefined;
    const read = JSON.stringify([line.clue, line.counts]);
    const lineWriter = new LineWriter(line, clue?.says, known, scope.tallies, told.has(read), phrases);
    told.add(read);
    const text = lineWriter.sentences().join(" ");
    if (line.kind === "settles") for (const cell of line.cells) scope.imagined.set(cell, line.state);
    if (line.kind === "bounds") scope.tallies.push({ ...line, step: index + 1 });
    const pointed = line.kind === "breaks" ? [] : line.cells;
    const spotlight = { ...lineWriter.lights(), pointed, imagined: new Map(scope.imagined) };
    return { depth: outer.length, clue, text, spotlight };
  });
}
