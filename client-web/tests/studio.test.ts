// The studio's reading of pasted names, its draft, and a maker's words in a theme.
import { expect, test } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { stripMarks } from "../src/games/deduction/wording/marks";
import type { Labels, Statement, StateWords } from "../src/generated/wire";
import {
  EMPTY_DRAFT,
  extraNames,
  fromDesign,
  sizeOf,
  toDesign,
  withNames,
  withSquare,
} from "../src/pages/studio/draft";
import { inflections } from "../src/pages/studio/inflections";
import { isAmbiguous, readNames } from "../src/pages/studio/pasted-names";
import { labelSquares } from "../src/themes/labels";
import { withOwnStates } from "../src/themes/own-states";
import { loadTheme } from "../src/themes/theme";

test.each([
  "Ana\nJosé Luis\n李明",
  "\ufeffAna \r\n\r\n  José\u00a0 Luis\r\n李明\r\n",
  "Ana,José Luis, 李明,",
  "Ana, José Luis and 李明.",
  "Ana, José Luis, and 李明",
  "Ana, José Luis y 李明",
  "Ana; José Luis；李明",
  "Ana，José Luis、李明",
  "Ana\tJosé Luis\t李明",
  "1. Ana\n2) José Luis\n3.李明",
  "- Ana\n• José Luis\n* @李明",
  '"Ana","José Luis","李明"',
  "1\tAna\tana@example.org\n2\tJosé Luis\tjl@example.org\n3\t李明\tli@example.org",
])("names are the same however they were pasted: %j", (pasted) => {
  expect(readNames(pasted, true)).toEqual(["Ana", "José Luis", "李明"]);
});

test("what only looks like a list's markup stays in a name", () => {
  const names = ["Anne-Marie", "Bo Jr.", "Tom and Jerry", "50 Cent", "7", "O’Neil"];
  expect(readNames(names.join("\n"), true)).toEqual(names);
});

test("two columns are one name or two, as the maker says", () => {
  const pasted = "Ana\tPaz\nBo\tLi";
  expect([isAmbiguous(pasted), isAmbiguous("Ana, Bo"), isAmbiguous("Ana, Bo\nCy")]).toEqual([
    true,
    false,
    false,
  ]);
  expect(readNames(pasted, true)).toEqual(["Ana Paz", "Bo Li"]);
  expect(readNames(pasted, false)).toEqual(["Ana", "Paz", "Bo", "Li"]);
});

test("a mark and a line follow their name when the list is reordered or the name is retyped", () => {
  const draft = {
    ...withSquare(withNames(EMPTY_DRAFT, "Ana, Bo", true), 1, { marked: true, line: "Hi" }),
    chosen: true,
  };
  const placeAfter = (pasted: string) => {
    const { marked, lines } = toDesign(withNames(draft, pasted, true));
    return [marked, lines?.indexOf("Hi")];
  };
  expect(placeAfter("Cy, Ana, Bo")).toEqual([[2], 2]);
  expect(placeAfter("Ana, Bob")).toEqual([[1], 1]);
  expect(placeAfter("Ana")).toEqual([[], -1]);
  expect(toDesign(fromDesign(toDesign(draft)))).toEqual(toDesign(draft));
});

test("the size follows the names until one is chosen, and then the extra names are told", () => {
  const named = (count: number) =>
    withNames(EMPTY_DRAFT, Array.from({ length: count }, (_, n) => `N${n}`).join(), true);
  expect([0, 3, 10, 20, 31, 70].map((count) => sizeOf(named(count)))).toEqual([
    "4x5",
    "3x3",
    "3x4",
    "4x5",
    "6x6",
    "8x8",
  ]);
  expect(extraNames({ ...named(11), size: "3x3" })).toEqual(["N9", "N10"]);
});

test.each([
  ["es", "ladrón", "ladrona ladrones ladronas"],
  ["es", "feliz", "feliz felices felices"],
  ["es", "culpable", "culpable culpables culpables"],
  ["pt", "culpado", "culpada culpados culpadas"],
  ["pt", "leal", "leal leais leais"],
])("in %s, %s is inflected", (language, word, forms) => {
  const { feminine, plural, feminine_plural } = inflections(language, word);
  expect([feminine, plural, feminine_plural].join(" ")).toBe(forms);
});

async function writerOf(language: string, words: [string, string], labels: Labels) {
  const states: StateWords = {
    language,
    words: [inflections(language, words[0]), inflections(language, words[1])],
  };
  const theme = withOwnStates(await loadTheme("party", language), states);
  const squares = labelSquares(theme, { ...labels, states, tags: [0, 0, 1, 1], width: 2, label_seed: 1 });
  const writer = new ClueWriter(theme.words, squares);
  return { theme, squares, say: (says: Statement) => stripMarks(writer.clue(says)) };
}

const ROW: Statement = {
  kind: "count",
  set: { kind: "row", row: 0 },
  state: 1,
  amount: { kind: "exactly", n: 2 },
};
const IMPLIES: Statement = { kind: "implies", a: 0, a_state: 1, b: 1, b_state: 0 };

test("a maker's states agree with each name, and stand where the theme's nouns did", async () => {
  const { say } = await writerOf("es", ["honesto", "ladrón"], {
    names: ["Ana", "Beto"],
    genders: ["feminine", "masculine"],
  });
  expect(say(IMPLIES)).toMatch(/Ana es ladrona.* Beto es honesto/);
  expect(say(ROW)).toMatch(/2 \S+ ladron[ea]s/);
});

test("a maker's text is never read as Fluent or as a mark, and takes no key of a tool", async () => {
  const names = ["{ $b-name }", "x\uE002\uE000y"];
  const { say, theme } = await writerOf("en", ["him", "{ -whole-board }"], { names });
  expect(say(IMPLIES)).toBe("If { $b-name } is { -whole-board }, then xy is him.");
  expect([0, 1].map((state) => theme.words.format(`state-${state}.key`))).toEqual(["a", "o"]);
});

test("the theme names the other squares, and never as the maker has named one", async () => {
  const theme = await loadTheme("party", "en");
  const board = { tags: [0, 0, 1, 1], width: 2, label_seed: 1 };
  const taken = labelSquares(theme, { ...board, tags: [0, 0, 1] }).map(({ name }) => name.toUpperCase());
  const names = labelSquares(theme, { ...board, names: [null, taken[0] ?? ""] }).map(({ name }) =>
    name.toUpperCase(),
  );
  expect([names[1], new Set(names).size]).toEqual([taken[0], 4]);
});
