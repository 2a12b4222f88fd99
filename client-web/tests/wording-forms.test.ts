// Every form with every selector and amount. A stored board may hold what the generator no longer draws,
// so these statements are listed, not sampled.
import { afterEach, expect, test, vi } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { runs, stripMarks } from "../src/games/deduction/wording/marks";
import type { Amount, Family, Selector, State, Statement, Tag } from "../src/generated/wire";
import { LANGUAGES } from "../src/i18n/locale";
import { labelSquares } from "../src/themes/labels";
import { loadTheme } from "../src/themes/theme";

const SPEAKER = 5;
const OTHER = 10;
const CELLS = [SPEAKER, OTHER];
const STATES: State[] = [0, 1];
const DIRECTIONS = ["up", "down", "left", "right"] as const;

const MEMBERS: Selector[] = [
  ...CELLS.map((cell) => ({ kind: "neighbours", cell }) as const),
  { kind: "row", row: 0 },
  { kind: "column", column: 0 },
  { kind: "tag", tag: 0 },
];
const PARTS: Selector[] = [
  ...MEMBERS,
  ...CELLS.map((cell) => ({ kind: "adjacent", cell }) as const),
  { kind: "side", cell: SPEAKER, direction: "left" },
  { kind: "side", cell: OTHER, direction: "up" },
  { kind: "between", a: SPEAKER, b: 17 },
  { kind: "corners" },
  { kind: "edge" },
  { kind: "interior" },
];
const SETS: Selector[] = [...PARTS, { kind: "board" }];
const FAMILIES: Family[] = [
  { kind: "rows" },
  { kind: "columns" },
  { kind: "tags" },
  ...PARTS.map((of) => ({ kind: "neighbourhoods", of }) as const),
];
const BOUNDS: Amount[] = [
  { kind: "at_least", n: 1 },
  { kind: "at_most", n: 2 },
];
const PLAIN: Amount[] = [...BOUNDS, { kind: "exactly", n: 1 }, { kind: "exactly", n: 2 }, { kind: "none" }];
const AMOUNTS: Amount[] = [...PLAIN, { kind: "all" }, { kind: "odd" }, { kind: "even" }];

function* aboutOneSet(state: State): Generator<Statement> {
  for (const set of SETS) {
    for (const amount of AMOUNTS) yield { kind: "count", set, state, amount };
    for (const cell of CELLS) for (const n of [null, 2]) yield { kind: "one_of", cell, set, state, n };
    for (const both of [true, false]) yield { kind: "connected", set, state, both };
    for (const direction of DIRECTIONS)
      for (const amount of PLAIN) yield { kind: "beside", set, direction, state, amount };
  }
  for (const set of MEMBERS) {
    yield { kind: "most", set, state };
    for (const n of [0, 1, 2]) yield { kind: "only", set, state, n };
  }
  for (const family of FAMILIES) {
    for (const n of [0, 1, 2]) yield { kind: "only_one", family, state, n };
    for (const amount of BOUNDS) yield { kind: "each", family, state, amount };
  }
}

function* aboutTwoSets(state: State): Generator<Statement> {
  for (const [i, a] of PARTS.entries())
    for (const [j, b] of PARTS.entries()) {
      for (const relation of ["more", "as_many"] as const)
        for (const b_state of STATES)
          if (i !== j || b_state !== state)
            yield { kind: "compare", a, a_state: state, relation, b, b_state };
      // An overlap says the same with its sets either way round.
      if (i < j) for (const amount of AMOUNTS) yield { kind: "overlap", a, b, state, amount };
      if (i !== j) for (const m of [1, 2, 3]) yield { kind: "share", a, b, state, n: Math.min(m, 2), m };
    }
}

function* aboutSquares(): Generator<Statement> {
  for (const a of CELLS) {
    const b = 12;
    yield { kind: "alike", a, b };
    yield { kind: "different", a, b };
    for (const state of STATES) {
      yield { kind: "count", set: { kind: "square", cell: a }, state, amount: { kind: "all" } };
      yield { kind: "exactly_one", a, b, state };
      yield { kind: "implies", a, a_state: state, b, b_state: 1 };
      yield { kind: "implies", a: b, a_state: state, b: a, b_state: 1 };
      for (const steps of [1, 2]) yield { kind: "nearest", cell: a, state, steps };
    }
  }
}

const statements = [
  ...STATES.flatMap((state) => [...aboutOneSet(state)]),
  ...aboutTwoSets(1),
  ...aboutSquares(),
];

/** The same for two statements only if they say the same: "as many" in one state has no order. */
const sense = (says: Statement) =>
  says.kind === "compare" && says.relation === "as_many" && says.a_state === says.b_state
    ? String([says.a, says.b].map((set) => JSON.stringify(set)).sort())
    : JSON.stringify(says);

afterEach(() => vi.restoreAllMocks());

test("all sixteen forms are listed", () => {
  expect(new Set(statements.map(({ kind }) => kind)).size).toBe(16);
});

test.each(LANGUAGES)(
  "in %s each has words of its own, which never name their speaker",
  async (language) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => undefined);
    const theme = await loadTheme("gallery", language);
    const labels = labelSquares(theme, { width: 4, tags: Array<Tag>(20).fill(0), label_seed: 1 });
    const writer = new ClueWriter(theme.words, labels);
    const senses = new Map<string, string>();
    const faults: string[] = [];
    for (const says of statements) {
      const clue = writer.clue(says, SPEAKER);
      const words = stripMarks(clue);
      const texts = [words, stripMarks(writer.meaning(says))];
      faults.push(...texts.filter((text) => !/^\p{Lu}[^{}\n]*\.$/u.test(text) || /\s[\s.,]|\.\./.test(text)));
      if (runs(clue).some(({ text }) => text === labels[SPEAKER]?.name)) faults.push(`Named: ${words}`);
      if ((senses.get(words) ?? sense(says)) !== sense(says)) faults.push(`Twice: ${words}`);
      senses.set(words, sense(says));
    }
    expect(logged.mock.calls.slice(0, 3)).toEqual([]);
    expect(faults).toEqual([]);
  },
  60_000,
);
