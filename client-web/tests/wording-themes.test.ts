// Every theme has what the clues and screens ask of it, in every language.
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/locale";
import { loadTheme, THEMES } from "../src/themes/theme";

const TAGS = Array.from({ length: 8 }, (_, tag) => `tag-${tag}`);
const STATES = ["state-0", "state-1"];
const REQUIRED = [
  ...["title", "story", "prompt", "solved", "square"],
  ...TAGS.flatMap((tag) => [tag, `${tag}.label`]),
  ...STATES.flatMap((state) => [state, `${state}.label`, `${state}.key`]),
];

/** A name that is also one of these would give a clue a second meaning. */
const CLUE_WORDS = new Set(
  `all both each edge even every kind no none odd one only row step
   ambas ambos borda cada canto linha lado par passo tipo todas todos um uma
   borde fila impar paso solo un una uno`.split(/\s+/),
);

test("the client speaks English, Spanish and Portuguese", () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(["en", "es", "pt"]));
});

describe.each(THEMES)("%s", (id) => {
  test("has 64 distinct short names or more, none of them a word that clues use", async () => {
    const { names } = await loadTheme(id, "en");
    const all = Object.values(names).flat();
    expect(["feminine", "masculine", "thing"]).toEqual(expect.arrayContaining(Object.keys(names)));
    expect(all.length).toBeGreaterThanOrEqual(64);
    expect(new Set(all).size).toBe(all.length);
    expect(all.filter((name) => !/^[A-Z][a-z]{1,4}$/.test(name))).toEqual([]);
    expect(all.filter((name) => CLUE_WORDS.has(name.toLowerCase()))).toEqual([]);
  });

  test.each(LANGUAGES)("has every message in %s", async (language) => {
    const { words } = await loadTheme(id, language);
    expect(REQUIRED.filter((message) => !words.has(message))).toEqual([]);

    const keys = STATES.map((state) => words.format(`${state}.key`));
    expect(keys.join("")).toMatch(/^([a-gj-ln-z])(?!\1)[a-gj-ln-z]$/);

    const nouns = ["square", ...TAGS];
    expect(new Set(nouns.map((noun) => words.format(noun, { number: "other" }))).size).toBe(nouns.length);
    const genders = words.gender("mixed") ? /^(feminine|masculine)$/ : /^$/;
    for (const noun of nouns) expect(words.gender(noun), noun).toMatch(genders);
  });
});
