// Mystery in the browser: its wording, what Enter may spend, its events and its share text.
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Guesses } from "../src/games/mystery/guesses";
import { sharedLines } from "../src/games/mystery/share-text";
import { SoloMystery } from "../src/games/mystery/solo";
import { moveHighlight, onSubmit, whileTyping } from "../src/games/mystery/suggestions";
import { wordFeedback, wordHint } from "../src/games/mystery/wording";
import { initSync } from "../src/generated/names/names.js";
import type { FlagHint, Guess, Message, MysterySnapshot } from "../src/generated/wire";
import { firstMessage, LANGUAGES, loadLocale, loadNamespaces, setLocale } from "../src/i18n/locale";
import { online, snapshot } from "./socket";
import { generated } from "./states";

initSync({ module: readFileSync(generated("names/names_bg.wasm")) });

const linesOf = (file: URL) => readFileSync(file, "utf8").trim().split("\n");
const membersOf = (union: string) =>
  Array.from(readFileSync(generated(`wire/${union}.ts`), "utf8").matchAll(/"([\w-]+)"/g), ([, word]) => word);

const BRAZIL: Guess = {
  seat: 0,
  country: "BR",
  correct: false,
  shared_colors: ["blue", "white"],
  other_colors: ["yellow", "green"],
  shared_patterns: [],
  other_patterns: ["field"],
  pattern: "field",
  same_pattern: false,
  region: "019",
  same_region: true,
  subregion: "005",
  same_subregion: false,
  similarity: 46,
};

const BEGUN: MysterySnapshot = {
  play: "p",
  seq: 0,
  origin: { kind: "free" },
  hints: [{ type: "colors", colors: ["blue", "white"] }],
  guesses: [],
  max_guesses: 8,
  elapsed_ms: 0,
  outcome: null,
};

const WON = { solved: true, elapsed_ms: 9, mistakes: 1, hints_used: 2, score: null };

await loadNamespaces(["mystery"]);
beforeEach(async () => setLocale(await loadLocale("en")));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test.each(LANGUAGES)("%s words every hint of every country, and no two hints alike", async (language) => {
  setLocale(await loadLocale(language));
  const faults = vi.spyOn(console, "error");
  const riddles = linesOf(generated("riddles.jsonl")).map(
    (line) => JSON.parse(line) as { hints: FlagHint[] },
  );
  expect(riddles).toHaveLength(205);
  const hints = [
    ...new Map(riddles.flatMap(({ hints }) => hints).map((hint) => [JSON.stringify(hint), hint])).values(),
  ];
  const sentences = hints.map(wordHint);
  expect(faults).not.toHaveBeenCalled();
  expect(sentences.filter((sentence) => !/^\p{Lu}[^{}]+\.$/u.test(sentence))).toEqual([]);
  expect(new Set(sentences).size).toBe(hints.length);
});

test.each(LANGUAGES)(
  "%s has words for every feature, colour, shade, pattern and region",
  async (language) => {
    setLocale(await loadLocale(language));
    const countries = linesOf(new URL("../../engine/data/countries.tsv", import.meta.url));
    const regions = countries.flatMap((row) => /^\w\w\t(\d+)\t(\d+)/.exec(row)?.slice(1) ?? []);
    const ids = [
      ...membersOf("Feature").map((feature) => `flag-has.${feature}`),
      ...membersOf("Color").map((color) => `flag-color.${color}`),
      ...membersOf("Shade").map((shade) => `flag-shade.${shade}`),
      ...membersOf("Pattern").map((pattern) => `flag-pattern.${pattern}`),
      ...membersOf("Setting").map((setting) => `flag-setting.${setting}`),
      ...regions.map((region) => `m49-${region}`),
    ];
    expect(ids).toEqual(expect.arrayContaining(["flag-has.ratio12", "flag-shade.dark-red", "m49-061"]));
    expect(ids.filter((id) => !firstMessage(id))).toEqual([]);
  },
);

test("hints and feedback read as sentences", () => {
  expect(wordHint({ type: "bandOrder", vertical: true, colors: ["blue", "white", "red"] })).toBe(
    "From the pole, its bands are blue, white, and red.",
  );
  expect(wordHint({ type: "starCount", count: 1 })).toBe("It has exactly one star.");
  expect(wordHint({ type: "neighbor", neighbor: "GT" })).toBe(
    "The country has a land border with Guatemala.",
  );
  expect(
    wordFeedback({ ...BRAZIL, shared_patterns: ["horizontal"], other_patterns: ["triangle"] }),
  ).toContain("Same pattern: Horizontal bands. Wrong pattern: Triangle.");
  expect(wordFeedback(BRAZIL)).toBe(
    "Similarity: 46%. Colours in common: blue and white. Not in common: yellow and green. " +
      "Wrong pattern: Single field. Same region: Americas. Wrong subregion: South America.",
  );
});

test.each([
  ["  côte d'IVOIRE ", "CI"],
  ["Alemanha", "DE"],
  ["Burma", "MM"],
  ["Niger", "NE"],
  ["Republic of Angola", "AO"],
  ["ch", undefined],
  ["Braz", undefined],
  ["Brazul", undefined],
  ["Congo", undefined],
  ["", undefined],
])("typing %j highlights %s for Enter", (text, country) => {
  expect(whileTyping(text).highlighted).toBe(country);
});

test("Enter with nothing highlighted says why, and highlights only a lone candidate", () => {
  expect(onSubmit("Congo")).toEqual({ countries: ["CD", "CG"], doubt: "several" });
  expect(onSubmit("Brazul")).toEqual({ countries: ["BR"], highlighted: "BR", doubt: "near" });
  expect(onSubmit("UK")).toMatchObject({ highlighted: "GB", doubt: "near" });
  expect(onSubmit("Atlantis")).toEqual({ countries: [], doubt: "unknown" });
  expect(onSubmit("French Guiana")).toEqual({ countries: [], doubt: "not_in_game" });
  expect(onSubmit("morroco")).toEqual({ countries: ["MA"], highlighted: "MA", doubt: "near" });
  expect(onSubmit("  ")).toEqual({ countries: [], doubt: "empty" });
});

test("the arrows enter the list at either end, and go round", () => {
  const suggestions = { countries: ["CD", "CG", "CH"] };
  expect([moveHighlight(suggestions, 1).highlighted, moveHighlight(suggestions, -1).highlighted]).toEqual([
    "CD",
    "CH",
  ]);
  expect(moveHighlight({ ...suggestions, highlighted: "CH" }, 1).highlighted).toBe("CD");
  expect(moveHighlight({ ...suggestions, highlighted: "CD" }, -1).highlighted).toBe("CH");
  expect(moveHighlight({ countries: [] }, 1).highlighted).toBeUndefined();
});

test("a guess is sent again under its id and counted once, and a second waits for it", () => {
  vi.useFakeTimers();
  const { connection, socket, reconnect } = online();
  const solo = new SoloMystery(connection, "p");
  connection.subscribe(solo);
  socket().receive({ type: "play", game: "mystery", ...BEGUN });
  socket().accept();
  const guesses = new Guesses(connection, "player", undefined);
  expect([guesses.make("p", "BR"), guesses.make("p", "CU")]).toEqual([true, false]);
  const sent = socket().sent.at(-1);
  reconnect();
  expect(socket().sent).toMatchObject([{ type: "resume", play: "p", after: 0 }, sent]);

  const guessed: Message = { type: "guessed", play: "p", seq: 1, ...BRAZIL, hint: { type: "stars" } };
  for (const message of [guessed, guessed, snapshot()]) socket().receive(message);
  socket().receive({ ...guessed, seq: 2, country: "HN", correct: true, hint: null });
  socket().receive({ type: "finished", play: "p", seq: 3, ...WON, answer: "HN" });
  expect(solo.feed.play.value).toMatchObject({
    hints: [{ type: "colors" }, { type: "stars" }],
    guesses: [{ country: "BR" }, { country: "HN" }],
    outcome: WON,
    answer: "HN",
  });
});

test.each(LANGUAGES)("%s still words the ratio that a stored riddle may have", async (language) => {
  setLocale(await loadLocale(language));
  expect(wordHint({ type: "proportion", height: 189, width: 335 })).toMatch(/189.+335\.$/);
});

test("a play may end with no answer, which a later snapshot brings", () => {
  const { connection, socket } = online();
  const solo = new SoloMystery(connection, "p");
  connection.subscribe(solo);
  const outcome = { ...WON, solved: false };
  socket().receive({ type: "play", game: "mystery", ...BEGUN });
  socket().receive({ type: "finished", play: "p", seq: 1, ...outcome });
  expect(solo.feed.play.value).toMatchObject({ outcome, answer: undefined });
  socket().receive({ type: "play", game: "mystery", ...BEGUN, seq: 1, outcome, answer: "HN" });
  expect(solo.feed.play.value).toMatchObject({ outcome, answer: "HN" });
});

test("the share text tells how near each guess was, and nothing of the country", () => {
  const right = { ...BRAZIL, country: "HN", correct: true, similarity: 100 };
  const won = { ...BEGUN, guesses: [BRAZIL, right], outcome: WON, answer: "HN" };
  expect(sharedLines(won)).toEqual({
    head: "Hunchless · Mystery 2/8",
    grid: "●●○○○ 46%\n●●●●● ✓",
    label: "Similarity of each guess: 46%, 100%.",
  });
  expect(sharedLines({ ...won, outcome: { ...WON, solved: false } }).head).toBe("Hunchless · Mystery X/8");
});
