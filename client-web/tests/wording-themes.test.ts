// Every theme has what the clues and screens ask of it, in every language.
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../src/i18n/locale";
import { loadTheme, THEMES } from "../src/themes/theme";

const TAGS = Array.from({ length: 8 }, (_, tag) => `tag-${tag}`);
const STATES = ["state-0", "state-1"];
const REQUIRED = [
  ...["title", "story", "prompt", "solved", "square"],
  ...TAGS.flatMap((tag) => [tag, `${tag}.label`]),
  ...STATES.flatMap((state) => [state, `${state}-noun`, `${state}.label`, `${state}.key`]),
];

/** A name that is also one of these would give a clue a second meaning. */
const CLUE_WORDS = new Set(
  `all any both each edge even every just kind me my no none odd one only row step
   ambas ambos borda cada canto linha lado logo meu meus mim par passo tipo todas todos um uma
   borde fila hay impar mis yo paso solo un una uno`.split(/\s+/),
);

/** Whether two words start with the same letter, or share a run of four. Case and accents do not count. */
function lookAlike(...words: [string, string]): boolean {
  const [a = "", b = ""] = words.map((word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());
  const runs = Array.from({ length: a.length - 3 }, (_, start) => a.slice(start, start + 4));
  return a[0] === b[0] || runs.some((run) => b.includes(run));
}

test("words look alike by their first letter or by their stem", () => {
  expect(lookAlike("invited", "Uninvited")).toBe(true);
  expect(lookAlike("Invitado", "intruso")).toBe(true);
  expect(lookAlike("fértil", "infertil")).toBe(true);
  expect(lookAlike("genuine", "forged")).toBe(false);
});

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
    expect(keys.join("")).toMatch(/^([a-gj-ln-vx-z])(?!\1)[a-gj-ln-vx-z]$/);

    for (const state of STATES) expect(words.format(`${state}.label`).length).toBeLessThanOrEqual(11);

    const nouns = ["square", "neighbour", "state-0-noun", "state-1-noun", ...TAGS];
    expect(new Set(nouns.map((noun) => words.format(noun, { number: "other" }))).size).toBe(nouns.length);
    const genders = words.gender("mixed") ? /^(feminine|masculine)$/ : /^$/;
    for (const noun of nouns) expect(words.gender(noun), noun).toMatch(genders);
  });

  test.each(LANGUAGES)("has two states that do not look alike in %s", async (language) => {
    const { words } = await loadTheme(id, language);
    const [first = [], second = []] = STATES.map((state) => [
      ...["feminine", "masculine"].map((gender) => words.format(state, { gender, number: "one" })),
      words.format(`${state}-noun`, { number: "one" }),
      words.format(`${state}.label`),
    ]);
    expect(first.flatMap((a) => second.filter((b) => lookAlike(a, b)).map((b) => [a, b]))).toEqual([]);
  });
});
