// The phrases of hints and of the inspector: lists of names, amounts, and the state of a count.
// All are marked text.
import type { Cell, Cells, Standing, State, Test } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { MessageArgs, MessageBundle } from "../../../i18n/message-bundle";
import { columnName, rowName } from "../../../themes/coordinates";
import type { Label } from "../../../themes/labels";
import type { ClueWriter } from "../wording/clue-writer";
import { mark } from "../wording/marks";
import { isSameSet, isUnanimous, oppositeOf, type Tally } from "./tallies";

/** A longer list of names is harder to take in than the lit squares themselves. */
const MOST_NAMES = 6;

/** A test as the messages word it. They have no "more than", and a parity takes the plural. */
function amountOf(test: Test): { op: string; n: number } {
  if (!("n" in test)) return { op: test.op, n: 2 };
  if (test.op === "gt") return { op: "ge", n: test.n + 1 };
  return { op: test.n === 0 && test.op !== "ge" ? "none" : test.op, n: test.n };
}

export class HelpPhrases {
  constructor(
    readonly writer: ClueWriter,
    private readonly words: MessageBundle,
    private readonly labels: readonly Label[],
    private readonly width: number,
  ) {}

  /**
   * Formats a message, passing it the theme's noun as `$square` and `$squares`, and that noun's `$gender`.
   */
  format(id: string, args?: MessageArgs): string {
    const gender = this.words.gender("square");
    return t(id, { square: this.writer.noun(1), squares: this.writer.noun(2), gender, ...args });
  }

  /** The arguments for a sentence about one square in one state. */
  about(cell: Cell, state: State) {
    return { name: this.writer.name(cell), state: this.writer.state(cell, state) };
  }

  names(cells: Cells): string {
    // The list is made from bare names, since a conjunction can depend on the sound that follows it.
    return new Intl.ListFormat(t("list-locale"))
      .formatToParts(cells.map((cell) => this.labels[cell]?.name ?? ""))
      .map(({ type, value }) => (type === "element" ? mark("name", value) : value))
      .join("");
  }

  /** The arguments for a sentence about several squares in one state. */
  aboutAll(cells: Cells, state: State) {
    const genders = new Set(cells.map((cell) => this.labels[cell]?.gender));
    const gender = genders.size === 1 ? ([...genders][0] ?? "") : "masculine";
    const adjective = this.words.format(`state-${state}`, {
      gender,
      number: cells.length === 1 ? "one" : "other",
    });
    return { names: this.names(cells), count: cells.length, state: mark(`state-${state}`, adjective) };
  }

  /** "Ada and Bea are forged" */
  verdict(cells: Cells, state: State): string {
    return this.format("why-verdict", this.aboutAll(cells, state));
  }

  /** The sentence that `members` of a count are known to be in its state. It counts them if they are many. */
  known(members: Cells, { cells, state }: Standing): string {
    if (members.length <= MOST_NAMES)
      return this.format("why-known", { outcome: this.verdict(members, state) });
    const count = members.length;
    return this.format("why-known-many", {
      count,
      things: this.things(state, count),
      where: this.where(cells),
    });
  }

  /** "exactly 1 of Ada and Bea is forged" */
  tally({ cells, state, test }: Tally): string {
    const amount = this.amount(test, state);
    if (isUnanimous({ cells, state, test })) {
      return this.verdict(cells, amount.op === "none" ? oppositeOf(state) : state);
    }
    return this.format("why-tally", {
      ...amount,
      names: this.few(cells),
      where: this.among(cells, "where-hidden"),
    });
  }

  /** What a count needs, what it has, and which of its squares are still open, as one or two sentences. */
  standing({ cells, state, found, open, needs }: Standing): string[] {
    const progress = { found, open: open.length, names: this.few(open), where: this.where(cells) };
    if (needs) {
      const need = this.format("why-needs", { ...progress, ...this.amount(needs, state) });
      return open.length > 0 ? [need, this.format("why-open", progress)] : [need];
    }
    const things = this.things(state, found);
    return [this.format("why-count", { ...progress, things, most: found + open.length })];
  }

  /** "forgeries" */
  things(state: State, count: number): string {
    return this.writer.stateNoun(state, count);
  }

  private amount(test: Test, state: State) {
    const { op, n } = amountOf(test);
    return { op, n, things: this.things(state, n), state: this.writer.states(state, n === 1 ? 1 : 2) };
  }

  private few(cells: Cells): string {
    return cells.length > MOST_NAMES ? this.format("why-many", { count: cells.length }) : this.names(cells);
  }

  /** "among Ada and Bea", or the message `many` if they are too many to name. */
  private among(cells: Cells, many: string): string {
    const id = cells.length > MOST_NAMES ? many : "where-named";
    return this.format(id, { names: this.names(cells), count: cells.length });
  }

  /**
   * Names a set of squares ("in row 2") if it is a row, a column or the like.
   * The engine gives only the bare squares.
   */
  where(cells: Cells): string {
    const { labels, width } = this;
    const all = labels.map((_, cell) => cell);
    const are = (belongs: (cell: Cell) => boolean) => isSameSet(all.filter(belongs), cells);
    const row = (cell: Cell) => Math.floor(cell / width);
    const column = (cell: Cell) => cell % width;
    const apart = (a: Cell, b: Cell) => Math.max(Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b)));
    const [first = 0] = cells;

    if (are(() => true)) return this.format("where-board");
    if (are((cell) => row(cell) === row(first)))
      return t("where-row", { row: mark("place", rowName(row(first))) });
    if (are((cell) => column(cell) === column(first)))
      return t("where-column", { column: mark("place", columnName(column(first))) });
    const centre = all.find((centre) => are((cell) => apart(cell, centre) === 1));
    if (centre !== undefined) return this.format("where-neighbours", { name: this.writer.name(centre) });
    const sides = (cell: Cell) =>
      Number(column(cell) % (width - 1) === 0) + Number(row(cell) % row(all.length - 1) === 0);
    if (are((cell) => sides(cell) === 2)) return t("where-corners");
    if (are((cell) => sides(cell) > 0)) return t("where-edge");
    if (cells.length > 1 && are((cell) => sides(cell) === 0)) return t("where-interior");
    const tag = labels[first]?.tag;
    if (cells.length > 1 && are((cell) => labels[cell]?.tag === tag)) {
      const tagged = mark("tag", this.words.format(`tag-${tag}`, { number: "other" }));
      return t("where-tag", { tagged, tag: mark("tag", labels[first]?.tagName ?? "") });
    }
    return this.among(cells, "where-lit");
  }
}
