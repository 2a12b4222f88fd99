// One real clue of every shape, worded in every theme and language.
import { afterEach, describe, expect, test, vi } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { stripMarks } from "../src/games/deduction/wording/marks";
import lines from "../src/generated/samples.jsonl?raw";
import type { Cell, Clue, Statement, Tag } from "../src/generated/wire";
import { LANGUAGES, loadMessages } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme, THEMES } from "../src/themes/theme";

interface Sample {
  width: number;
  tags: Tag[];
  holder: Cell | null;
  clue: Clue;
}

const samples = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Sample);
const statements = samples.map(({ clue }) => clue.says);

/** Each way to change one particular of a statement, and with it the meaning. */
function* variations(value: unknown, key = ""): Generator {
  const opposites: Record<string, string> = { up: "down", down: "up", left: "right", right: "left" };
  if (typeof value === "number") yield ["n", "m", "steps"].includes(key) ? value + 1 : value ^ 1;
  else if (typeof value === "boolean") yield !value;
  else if (key === "direction") yield opposites[String(value)];
  else if (key === "relation") yield value === "more" ? "as_many" : "more";
  else if (typeof value === "object" && value !== null)
    for (const [field, own] of Object.entries(value))
      for (const other of variations(own, field)) yield { ...value, [field]: other };
}

/** The same for two statements only if they say the same: an overlap's sets may come in either order. */
const sense = (says: Statement) =>
  JSON.stringify(
    says.kind === "overlap"
      ? { ...says, a: [says.a, says.b].map((set) => JSON.stringify(set)).sort(), b: null }
      : says,
  );

const FAULT = /[{}$\n\uE000-\uE002]|\s\s|\s[.,)]|\.\.|^\P{Lu}|undefined/u;
const WRONG_ARTICLE = /\b[Aa] [aeiou]|\b[Aa]n [^aeiouh]/;

afterEach(() => vi.restoreAllMocks());

test("the samples hold all sixteen forms", () => {
  expect(new Set(statements.map(({ kind }) => kind)).size).toBe(16);
});

test.each(LANGUAGES)("%s has every glossary entry, clue and meaning that English needs", async (language) => {
  const ids = async (of: string) =>
    (await loadMessages(of, "clues")).match(/^(term-\w+|(clue|meaning)-\w+)(?= =)/gm)?.sort();
  expect(await ids(language)).toEqual(await ids("en"));
});

describe.each(THEMES.flatMap((id) => LANGUAGES.map((language) => [id, language])))(
  "%s in %s",
  async (id, language) => {
    const theme = await loadTheme(id, language);
    const writerFor = (width: number, tags: Tag[], label_seed: number) =>
      new ClueWriter(theme.words, labelSquares(theme, { width, tags, label_seed }));

    test("every clue, meaning and term is well formed", () => {
      const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
      const texts = samples.flatMap(({ width, tags, holder, clue: { says } }, seed) => {
        const writer = writerFor(width, tags, seed);
        const terms = writer.terms(says).map(({ term, definition }) => `${term}: ${definition}`);
        const clues = [writer.clue(says), writer.clue(says, holder ?? undefined)];
        return [...[...clues, writer.meaning(says)].map(stripMarks), ...terms];
      });
      expect(logged.mock.calls.slice(0, 3)).toEqual([]);
      expect(texts.filter((text) => FAULT.test(text) || !text.endsWith("."))).toEqual([]);
      if (language === "en")
        expect(texts.filter((text) => WRONG_ARTICLE.test(text.replace(/columns?\sA/gi, "")))).toEqual([]);
    }, 60_000);

    test("on one board, statements that differ never share their words", () => {
      const writer = writerFor(8, Array<Tag>(64).fill(0), 5);
      // What a variation changes lies in the language's messages, which one theme is enough to try.
      const varied = id === "gallery" ? statements.flatMap((says) => [...variations(says)]) : [];
      const senses = new Map<string, string>();
      const clashes: string[][] = [];
      for (const says of [...statements, ...(varied as Statement[])]) {
        const [words, meant] = [stripMarks(writer.clue(says)), sense(says)];
        const earlier = senses.get(words) ?? meant;
        if (earlier !== meant) clashes.push([words, earlier, meant]);
        senses.set(words, meant);
      }
      expect(clashes).toEqual([]);
    }, 60_000);
  },
);
