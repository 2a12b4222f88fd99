// How long clues are on the default board, as a player reads them: in every theme, said by their holders.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { stripMarks } from "../src/games/deduction/wording/marks";
import { LANGUAGES } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme, THEMES } from "../src/themes/theme";
import { generated, type Judged } from "./states";

/** The most characters at the median and at the 95th percentile. */
const limitsOf = (language: string) =>
  language === "en" ? { median: 50, p95: 70 } : { median: 55, p95: 80 };

type Snapshot = Judged["snapshot"];

/** Seeded 4 × 5 boards, equally many of each level. */
const boards = readFileSync(generated("boards.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as { start: Snapshot; squares: Snapshot["revealed"] })
  .filter(({ start }) => start.width === 4 && start.height === 5);

describe.each(LANGUAGES)("in %s", (language) => {
  const { median, p95 } = limitsOf(language);

  test.each(THEMES)(
    `%s has ${median} at the median and ${p95} at the 95th percentile, or less`,
    async (id) => {
      const theme = await loadTheme(id, language);
      const lengths = boards
        .flatMap(({ start, squares }, label_seed) => {
          const writer = new ClueWriter(theme.words, labelSquares(theme, { ...start, label_seed }));
          const held = squares.flatMap(({ cell, clue }) => (clue ? writer.clue(clue.says, cell) : []));
          return [...start.opening.map(({ says }) => writer.clue(says)), ...held];
        })
        .map((clue) => stripMarks(clue).length)
        .sort((a, b) => a - b);
      const percentile = (share: number) => lengths[Math.ceil(share * lengths.length) - 1];

      expect(lengths.length).toBeGreaterThan(250);
      expect(percentile(0.5), "the median").toBeLessThanOrEqual(median);
      expect(percentile(0.95), "the 95th percentile").toBeLessThanOrEqual(p95);
    },
  );
});
