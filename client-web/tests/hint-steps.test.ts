// Properties of every hint of seeded boards of every level, up to 8 × 8, in every language. Themes take turns.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { HelpPhrases } from "../src/games/deduction/help/help-phrases";
import { wordReasons } from "../src/games/deduction/help/reasons";
import type { VisibleBoard } from "../src/games/deduction/state/engine";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { runs, stripMarks } from "../src/games/deduction/wording/marks";
import { initSync, Position } from "../src/generated/engine/engine.js";
import type { Line } from "../src/generated/wire";
import { LANGUAGES, loadLocale, setLocale, t } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme, THEMES } from "../src/themes/theme";
import { generated, type Judged } from "./states";

const SLOW = 180_000;
/** Squares that are too many to name, given by their number. */
const MANY = /\d+ (lit|hidden|casillas (resaltadas|ocultas)|casas (em destaque|ocultas))/;

type Snapshot = Judged["snapshot"];

initSync({ module: readFileSync(generated("engine/engine_bg.wasm")) });

/** The reasons for each hint that a player gets who follows them from `start`. */
function followHints({ start, squares }: { start: Snapshot; squares: Snapshot["revealed"] }) {
  const position = new Position(JSON.stringify(start));
  const hints: { board: VisibleBoard; lines: Line[] }[] = [];
  let board = start;
  while (board.revealed.length < squares.length) {
    const { clues, cell, state } = JSON.parse(position.hint()) as NonNullable<Judged["hint"]>;
    hints.push({ board, lines: JSON.parse(position.explain(JSON.stringify(clues), cell, state)) as Line[] });
    position.reveal(JSON.stringify(squares[cell]));
    board = { ...board, revealed: [...board.revealed, squares[cell]!] };
  }
  position.free();
  return { start, hints };
}

const games = readFileSync(generated("boards.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => followHints(JSON.parse(line) as Parameters<typeof followHints>[0]));

test("no hint gives up on its reasons", () => {
  const hints = games.flatMap(({ hints }) => hints);
  expect(hints.length).toBeGreaterThan(3000);
  expect(hints.filter(({ lines }) => lines.some(({ kind }) => kind === "exhausts"))).toEqual([]);
});

describe.each(LANGUAGES)("in %s", (language) => {
  interface Step {
    /** All that shows: its number, the clue that it quotes, and its text. */
    whole: string;
    text: string;
    /** Whether it names a square, a row, a column, a kind or another part of the board. */
    located: boolean;
    /** The steps that it cites, and whether each of those establishes something. */
    citesFindings: boolean[];
  }
  const steps: Step[] = [];

  beforeAll(async () => {
    setLocale(await loadLocale(language));
    const themes = await Promise.all(THEMES.map((id) => loadTheme(id, language)));
    const parts = ["where-board", "where-corners", "where-edge", "where-interior"].map((id) => t(id));
    for (const [index, { start, hints }] of games.entries()) {
      const theme = themes[(index + Math.floor(index / themes.length)) % themes.length]!;
      const labels = labelSquares(theme, { ...start, label_seed: index });
      const phrases = new HelpPhrases(new ClueWriter(theme.words, labels), theme.words, labels, start.width);
      for (const { board, lines } of hints) {
        const reasons = wordReasons(lines, board, phrases);
        for (const [at, { clue, text }] of reasons.entries()) {
          const cited = Array.from(text.matchAll(/(?:point|punto|item) (\d+)/gi), ([, step]) => Number(step));
          steps.push({
            whole: stripMarks(`${at + 1} ${clue ? phrases.writer.clue(clue.says) : ""} ${text}`),
            text: stripMarks(text),
            located:
              runs(text).some(({ mark }) => mark && !mark.startsWith("state")) ||
              parts.some((part) => text.includes(part)) ||
              MANY.test(text),
            citesFindings: cited.map((step) => step <= at && !!reasons[step - 1]?.spotlight.pointed?.length),
          });
        }
      }
    }
  }, SLOW);

  const those = (isFaulty: (step: Step) => boolean) => steps.filter(isFaulty).map(({ whole }) => whole);

  test("a step has at most 60 words, in whole sentences", () => {
    expect(those(({ whole }) => whole.split(/\s+/).length > 60)).toEqual([]);
    expect(those(({ text }) => !/^\p{Lu}[^{}]*\.$/u.test(text))).toEqual([]);
  });

  test("a step names what it counts", () => {
    expect(those(({ located }) => !located)).toEqual([]);
  });

  test("a step cites only earlier steps that conclude something", () => {
    expect(steps.flatMap(({ citesFindings }) => citesFindings).length).toBeGreaterThan(500);
    expect(those(({ citesFindings }) => citesFindings.includes(false))).toEqual([]);
  });

  test("the glossary's “between”, “side” and “step” are left to the clues", () => {
    expect(those(({ text }) => /\b(between|d?entre|sides?|lados?|steps?|pass?os?)\b/i.test(text))).toEqual(
      [],
    );
  });
});
