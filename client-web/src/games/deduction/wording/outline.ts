// What each form of statement hands to its message: phrases that already agree in gender and number, and
// the names of the special cases that apply. languages/en/clues.ftl documents both.
import type { Amount, Cell, Family, Selector, State, Statement } from "../../../generated/wire";
import type { MessageArgs } from "../../../i18n/message-bundle";
import { inNumber, inRole, numberOf, type CluePhrases } from "./clue-phrases";

export interface Outline {
  args: MessageArgs;
  /** The special cases that a language may give a message of their own, the most particular first. */
  cases?: (string | false)[];
}

const BOARD: Selector = { kind: "board" };

/** The family that a `most` or `only` clue compares its selector with. */
const RIVALS: Partial<Record<Selector["kind"], Family>> = {
  row: { kind: "rows" },
  column: { kind: "columns" },
  tag: { kind: "tags" },
};

/** Of two overlapping sets, the one of higher rank is named first, since that reads better. */
const RANKS: Partial<Record<Selector["kind"], number>> = {
  tag: 3,
  neighbours: 2,
  row: 1,
  column: 1,
  adjacent: -1,
};

/** Adds an amount to `args`, and the phrases that agree with it. */
const counted = ({ kind, ...n }: Amount, args: MessageArgs) =>
  inNumber("n" in n ? numberOf(n.n) : "other", { ...args, amount: kind, ...n });

/** As `counted`, for a statement that gives a bare number. */
const countedExactly = (n: number, args: MessageArgs) =>
  counted(n === 0 ? { kind: "none" } : { kind: "exactly", n }, { ...args, n });

/** The cases named for `kinds`, after their own versions for "all" if that is what the statement says. */
const casesOf = (isAll: boolean, ...kinds: string[]) =>
  isAll ? [...kinds.map((kind) => `all-${kind}`), "all", ...kinds] : kinds;

export function outline(says: Statement, phrases: CluePhrases): Outline {
  const set = (role: string, selector: Selector, state: State) => inRole(role, phrases.set(selector, state));
  const square = (role: string, cell: Cell, state: State) => inRole(role, phrases.square(cell, state));
  const couple = (a: Selector, b: Selector) => "cell" in a && "cell" in b && phrases.couple(a.cell, b.cell);
  const placed = (selector: Selector, state: State) => ({
    ...set("set", selector, state),
    ...inRole("set", phrases.within(selector, selector, state)),
  });
  const crossing = (a: Selector, b: Selector, state: State) => ({
    ...placed(a, state),
    ...set("b", b, state),
    ...inRole("b", phrases.within(b, a, state)),
    ...couple(a, b),
  });

  switch (says.kind) {
    case "count": {
      const { set: selector, state, amount } = says;
      if (selector.kind === "square") return { args: square("a", selector.cell, state), cases: ["square"] };
      const cases = casesOf(amount.kind === "all", selector.kind);
      return { args: counted(amount, placed(selector, state)), cases };
    }
    case "overlap": {
      const swapped = (RANKS[says.b.kind] ?? 0) > (RANKS[says.a.kind] ?? 0);
      const [a, b] = swapped ? [says.b, says.a] : [says.a, says.b];
      const cases = casesOf(says.amount.kind === "all", `${a.kind}-${b.kind}`, a.kind);
      return { args: counted(says.amount, crossing(a, b, says.state)), cases };
    }
    case "beside": {
      const sets = { ...set("set", says.set, says.state), ...set("b", BOARD, says.state) };
      return { args: counted(says.amount, { ...sets, direction: says.direction }) };
    }
    case "share": {
      const { a, b, state, n, m } = says;
      return { args: countedExactly(n, { ...crossing(a, b, state), m }), cases: casesOf(n === m, a.kind) };
    }
    case "one_of": {
      const { cell, state, n } = says;
      const amount: Amount = n === null ? { kind: "at_least", n: 2 } : { kind: "exactly", n };
      const args = { ...set("set", says.set, state), ...square("a", cell, state) };
      return { args: counted(amount, args), cases: [says.set.kind] };
    }
    case "compare": {
      const { a, a_state, b, b_state, relation } = says;
      const args = { ...set("a", a, a_state), ...set("b", b, b_state), ...couple(a, b), relation };
      if (JSON.stringify(a) === JSON.stringify(b)) return { args, cases: [`within-${a.kind}`, "within"] };
      if (a_state !== b_state) return { args };
      return { args, cases: [a.kind === b.kind && a.kind, a.kind !== "tag" && b.kind !== "tag" && "places"] };
    }
    case "implies":
      return { args: { ...square("a", says.a, says.a_state), ...square("b", says.b, says.b_state) } };
    case "exactly_one":
    case "alike":
    case "different": {
      const [a, b] = phrases.ordered(says.a, says.b);
      const [state, other]: [State, State] = "state" in says && says.state === 1 ? [1, 0] : [0, 1];
      const either = { ...square("a", a, state), ...square("b", b, state) };
      const otherwise = { ...square("not-a", a, other), ...square("not-b", b, other) };
      return { args: { ...phrases.pair(a, b), ...either, ...otherwise } };
    }
    case "nearest":
      return { args: { ...set("set", BOARD, says.state), ...phrases.person(says.cell), n: says.steps } };
    case "connected":
      return { args: set("set", says.set, says.state), cases: [says.both && "both", says.set.kind] };
    case "most":
    case "only": {
      const { kind } = says.set;
      const family = RIVALS[kind] ?? { kind: "neighbourhoods", of: BOARD };
      const args = { ...set("set", says.set, says.state), ...phrases.family(family, says.state), kind };
      return { args: "n" in says ? countedExactly(says.n, args) : args, cases: [kind] };
    }
    case "only_one":
      return { args: countedExactly(says.n, phrases.family(says.family, says.state)) };
    case "each":
      return { args: counted(says.amount, phrases.family(says.family, says.state)) };
  }
}
