// Clues in words.
import { expect, test } from "vitest";
import { ClueWriter } from "../src/games/deduction/wording/clue-writer";
import { runs, stripMarks } from "../src/games/deduction/wording/marks";
import type { Amount, Relation, Selector, State, Statement } from "../src/generated/wire";
import { negotiateLanguage } from "../src/i18n/locale";
import { loadTheme } from "../src/themes/theme";

const names = ["Ada", "Bea", "Cleo", "Dora"].map((name, column) => ({
  name,
  gender: "feminine",
  row: 0,
  column,
}));
const writer = new ClueWriter((await loadTheme("gallery", "en")).words, names);

const count = (amount: Amount, set: Selector, state: State = 1): Statement => ({
  kind: "count",
  set,
  state,
  amount,
});
const compare = (
  a: Selector,
  relation: Relation,
  b: Selector,
  a_state: State = 1,
  b_state = a_state,
): Statement => ({ kind: "compare", a, a_state, relation, b, b_state });
const row = (row: number): Selector => ({ kind: "row", row });
const column = (column: number): Selector => ({ kind: "column", column });
const around = (cell: number): Selector => ({ kind: "neighbours", cell });
const tag = (tag: number): Selector => ({ kind: "tag", tag });

test.each<[string, Statement]>([
  ["Row 1 has exactly 1 forgery.", count({ kind: "exactly", n: 1 }, row(0))],
  ["Column C has exactly 2 originals.", count({ kind: "exactly", n: 2 }, column(2), 0)],
  ["Bea has at least 1 forged neighbour.", count({ kind: "at_least", n: 1 }, around(1))],
  ["There are at most 3 forgeries in the corners.", count({ kind: "at_most", n: 3 }, { kind: "corners" })],
  ["There are at most 9 forgeries in all.", count({ kind: "at_most", n: 9 }, { kind: "board" })],
  ["There are no forgeries between Ada and Dora.", count({ kind: "none" }, { kind: "between", a: 0, b: 3 })],
  ["Every cat painting is genuine.", count({ kind: "all" }, tag(1), 0)],
  ["Row 2 has more forgeries than row 4.", compare(row(1), "more", row(3))],
  ["Columns A and B have the same number of forgeries.", compare(column(0), "as_many", column(1))],
  ["Cleo has more genuine neighbours than Ada has.", compare(around(2), "more", around(0), 0)],
  ["Ada has more genuine than forged neighbours.", compare(around(0), "more", around(0), 0, 1)],
  ["Row 1 has just as many forgeries as originals.", compare(row(0), "as_many", row(0), 1, 0)],
  ["More ship paintings than cat paintings are forged.", compare(tag(0), "more", tag(1))],
  ["There are more forgeries in row 1 than originals in row 2.", compare(row(0), "more", row(1), 1, 0)],
  [
    "There are just as many forgeries on the edge as in the corners.",
    compare({ kind: "edge" }, "as_many", { kind: "corners" }),
  ],
])("%s", (sentence, statement) => {
  expect(stripMarks(writer.clue(statement)).replaceAll("\u00a0", " ")).toBe(sentence);
});

test("names, tags and states are marked", () => {
  expect(runs(writer.clue(compare(tag(1), "more", around(0), 0, 1))).filter((run) => run.mark)).toEqual([
    { mark: "state-0", text: "genuine" },
    { mark: "tag", text: "cat paintings" },
    { mark: "state-1", text: "forgeries" },
    { mark: "name", text: "Ada" },
  ]);
});

test("a meaning spells out what the clue leaves unsaid", () => {
  expect(stripMarks(writer.meaning(count({ kind: "even" }, around(1))))).toBe(
    "Take the paintings that touch Bea at a side or a corner, and count those that are forged. " +
      "The count is even: 0, 2, 4 and so on.",
  );
});

test("a meaning names the line that “above” keeps to, and names the speaker", () => {
  const says = count({ kind: "none" }, { kind: "side", cell: 2, direction: "down" });
  expect(stripMarks(writer.clue(says, 2))).toBe("There are no forgeries below me.");
  expect(stripMarks(writer.meaning(says))).toContain("below Cleo in column\u00a0C");
});

test("a speaker whom the statement does not name changes nothing", () => {
  const says = compare(around(2), "more", around(0));
  expect(writer.clue(says, 1)).toBe(writer.clue(says));
});

test("a clue's terms are those that it uses, each once", () => {
  const terms = (says: Statement) => writer.terms(says).map(({ term }) => term);
  expect(terms(count({ kind: "even" }, around(1)))).toEqual(["Even", "Neighbours"]);
  expect(terms(compare(row(0), "more", row(1)))).toEqual(["More", "Row"]);
  expect(terms(count({ kind: "all" }, { kind: "square", cell: 0 }))).toEqual([]);
  expect(terms({ kind: "connected", set: row(0), state: 1, both: true })).toEqual(["Sharing a side", "Row"]);
  expect(terms({ kind: "only_one", family: { kind: "neighbourhoods", of: tag(0) }, state: 1, n: 0 })).toEqual(
    ["Neighbours", "Kind"],
  );
});

test("a language that the client lacks falls back to English", () => {
  expect(negotiateLanguage(["tlh", "xx-YY"])).toBe("en");
});
