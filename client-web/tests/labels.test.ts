// Names and looks, for every theme in every language.
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/locale";
import { labelSquares, type Label } from "../src/themes/labels";
import { loadTheme, THEMES } from "../src/themes/theme";

const board = (width: number, height: number, label_seed: number) => ({
  width,
  label_seed,
  tags: Array.from({ length: width * height }, (_, cell) => cell % 8),
});

describe.each(THEMES.flatMap((id) => LANGUAGES.map((language) => [id, language])))(
  "%s in %s",
  async (id, language) => {
    const theme = await loadTheme(id, language);

    test("64 squares get distinct short names in alphabetical order, and distinct looks", () => {
      for (const seed of [0, 1, 77, 2 ** 31, 2 ** 32 - 1]) {
        const labels = labelSquares(theme, board(8, 8, seed));
        const names = labels.map(({ name }) => name);
        expect(names).toEqual([...new Set(names)].sort(new Intl.Collator(language).compare));
        for (const name of names) expect(name).toMatch(/^\p{L}{2,5}$/u);
        expect(new Set(labels.map(({ tag, look }) => `${tag} ${look.pose} ${look.scheme}`)).size).toBe(64);
      }
    });

    test("on 4 × 5 no two names share an initial, and places run from A1 to D5", () => {
      const labels = labelSquares(theme, board(4, 5, 9));
      expect(new Set(labels.map(({ name }) => name[0])).size).toBe(20);
      expect([0, 3, 4, 19].map((cell) => labels[cell]?.coordinate)).toEqual(["A1", "D1", "A2", "D5"]);
    });

    test("each square has the name and look that it has in English", async () => {
      const shared = (labels: Label[]) => labels.map(({ name, look }) => ({ name, look }));
      const english = labelSquares(await loadTheme(id, "en"), board(8, 8, 4));
      expect(shared(labelSquares(theme, board(8, 8, 4)))).toEqual(shared(english));
    });

    test("the seed alone decides the labels", () => {
      expect(labelSquares(theme, board(4, 5, 1))).toEqual(labelSquares(theme, board(4, 5, 1)));
      expect(labelSquares(theme, board(4, 5, 1))).not.toEqual(labelSquares(theme, board(4, 5, 2)));
    });

    test("every tag is drawn in every pose", () => {
      for (const { tag, look } of labelSquares(theme, board(8, 8, 3))) {
        expect(theme.art).toContain(`id="${id}-tag-${tag}-${look.pose}"`);
      }
    });
  },
);
