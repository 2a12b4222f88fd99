// Every theme's titles and lines, and how a board draws them.
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme, THEMES } from "../src/themes/theme";
import { caseOf } from "../src/themes/voice";

const longerThan = (limit: number, texts: string[]) => texts.filter((text) => !text || text.length > limit);
const repeated = (texts: string[]) => texts.filter((text, index) => texts.indexOf(text) !== index);
const wordsOf = (text: string) => text.match(/\p{L}+/gu) ?? [];

describe.each(LANGUAGES)("in %s", async (language) => {
  const themes = await Promise.all(THEMES.map((id) => loadTheme(id, language)));

  test("no title, opening or line is used twice, in any theme", () => {
    const texts = themes.flatMap(({ voice }) => [...voice.cases.flatMap(Object.values), ...voice.lines]);
    expect(repeated(texts as string[])).toEqual([]);
  });

  describe.each(themes.map((theme) => [theme.id, theme] as const))("%s", (_, theme) => {
    const { cases, lines } = theme.voice;

    test("has 32 cases and 64 lines, all short enough for a phone", () => {
      expect([cases.length, lines.length]).toEqual([32, 64]);
      expect(
        longerThan(
          28,
          cases.map(({ title }) => title),
        ),
      ).toEqual([]);
      expect(
        longerThan(
          100,
          cases.map(({ opening }) => opening),
        ),
      ).toEqual([]);
      expect(longerThan(70, lines)).toEqual([]);
    });

    test("names no square, and no line names a state, so none can pass for a clue", () => {
      const names = Object.values(theme.names).flat();
      const states = [0, 1].flatMap((state) =>
        ["masculine", "feminine"].flatMap((gender) =>
          ["one", "other"].map((number) => theme.words.format(`state-${state}`, { gender, number })),
        ),
      );
      // Any word may open a sentence with a capital.
      const midSentence = (text: string) => text.match(/(?<=[\p{L},] )\p{Lu}\p{L}*/gu) ?? [];
      const spoken = [...lines, ...cases.map(({ opening }) => opening)];
      expect(spoken.filter((text) => midSentence(text).some((word) => names.includes(word)))).toEqual([]);
      expect(
        lines.filter((line) => wordsOf(line.toLowerCase()).some((word) => states.includes(word))),
      ).toEqual([]);
    });

    test("the largest board repeats no line, and another seed deals them differently", () => {
      const linesFor = (label_seed: number) =>
        labelSquares(theme, { width: 8, label_seed, tags: Array<number>(64).fill(0) }).map(
          ({ line }) => line,
        );
      for (const seed of [0, 1, 2 ** 31, 2 ** 32 - 1])
        expect(linesFor(seed).sort()).toEqual([...lines].sort());
      expect(linesFor(1)).not.toEqual(linesFor(2));
    });

    test("31 label seeds whose low bits count days give 31 titles, even where the count wraps", () => {
      for (const first of [0, 1234, 0xfff0]) {
        const seeds = Array.from(
          { length: 31 },
          (_, day) => ((day * 0x7654_0000) % 2 ** 32) + ((first + day) & 0xffff),
        );
        expect(repeated(seeds.map((seed) => caseOf(theme.voice, seed).title))).toEqual([]);
      }
    });
  });
});
