// Words the engine's argument for a hint, step by step, each with the squares to light on the board.
import type { Cell, Line, State } from "../../../generated/wire";
import { clueKey, listClues, type ListedClue } from "../state/clue-list";
import type { VisibleBoard } from "../state/engine";
import type { HelpPhrases } from "./help-phrases";
import { LineWriter, type Finding } from "./line-writer";
import type { Spotlight } from "./spotlight";
import { splitIntoSteps } from "./steps";
import { oppositeOf } from "./tallies";

export interface HintReason {
  /** How many suppositions this step is nested in. */
  depth: number;
  /** The clue that the step quotes. A step that carries on from the one before quotes none. */
  clue?: ListedClue;
  /** Marked text. */
  text: string;
  spotlight: Spotlight;
}

export function wordReasons(lines: readonly Line[], board: VisibleBoard, phrases: HelpPhrases): HintReason[] {
  const clues = listClues(board, []);
  const revealed = new Map(board.revealed.map(({ cell, state }) => [cell, state]));
  const told = new Set<string>();
  /** By the index of the line that established each. */
  const findings = new Map<number, Finding>();
  /** What was imagined before each open supposition. */
  const outer: Map<Cell, State>[] = [];
  let imagined = new Map<Cell, State>();
  const reasons: HintReason[] = [];

  for (const [index, line] of lines.entries()) {
    if (line.kind === "exhausts") {
      reasons.push({ depth: outer.length, text: phrases.format("why-exhausts"), spotlight: { imagined } });
      continue;
    }
    if (line.kind === "suppose" || line.kind === "therefore") {
      const { kind, cell, state } = line;
      if (kind === "therefore") imagined = outer.pop() ?? imagined;
      const depth = outer.length;
      if (kind === "suppose") outer.push(imagined);
      imagined = new Map(imagined).set(cell, state);
      const wrong = phrases.writer.state(cell, oppositeOf(state));
      const text = phrases.format(`why-${kind}`, { ...phrases.about(cell, state), wrong });
      reasons.push({ depth, text, spotlight: { pointed: [cell], imagined } });
      continue;
    }

    // A line with no counts uses no clue: it only combines earlier lines.
    const clue = line.counts.length > 0 ? clues.find(({ key }) => key === clueKey(line.clue)) : undefined;
    const read = JSON.stringify([line.clue, line.counts]);
    const recalled = line.recalls.flatMap((back) => findings.get(index - back) ?? []);
    const background = { revealed, imagined, recalled, reread: told.has(read) };
    const writer = new LineWriter(line, clue?.says, background, phrases);
    told.add(read);

    const before = { ...writer.lights(), imagined };
    if (line.kind === "settles")
      imagined = new Map([...imagined, ...line.cells.map((cell) => [cell, line.state] as const)]);
    const after = { ...before, pointed: line.kind === "breaks" ? [] : line.cells, imagined };
    const texts = splitIntoSteps(writer.passages(), clue && phrases.writer.clue(clue.says));
    for (const [part, text] of texts.entries()) {
      const spotlight = part === texts.length - 1 ? after : before;
      reasons.push({ depth: outer.length, clue: part === 0 ? clue : undefined, text, spotlight });
    }
    if (line.kind === "bounds") findings.set(index, { ...line, step: reasons.length });
  }
  return reasons;
}
