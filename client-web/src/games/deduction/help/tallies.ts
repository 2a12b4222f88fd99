// Arithmetic on tallies, to restate a count of squares in the form that is easiest to follow.
import type { Cells, Standing, State, Test } from "../../../generated/wire";

/** A claim that the number of `cells` in `state` passes `test`. */
export interface Tally {
  cells: Cells;
  state: State;
  test: Test;
}

export const oppositeOf = (state: State): State => (state === 0 ? 1 : 0);
export const intersection = (a: Cells, b: Cells) => a.filter((cell) => b.includes(cell));
export const isSameSet = (a: Cells, b: Cells) => String(a) === String(b);
export const without = (a: Cells, b: Cells) => a.filter((cell) => !b.includes(cell));

/** The same tally, as a count of the squares in `state`. */
export function inState(tally: Tally, state: State): Tally {
  const { cells, test } = tally;
  if (tally.state === state || test.op === "gt") return tally;
  if (!("n" in test)) return { cells, state, test: parityLess(test.op, cells.length) };
  const op = ({ eq: "eq", ge: "le", le: "ge" } as const)[test.op];
  return { cells, state, test: { op, n: cells.length - test.n } };
}

/** The parity of the difference between `n` and a number of this parity. */
const parityLess = (parity: "odd" | "even", n: number): Test => ({
  op: (parity === "odd") === (n % 2 === 0) ? "odd" : "even",
});

/** What a count still requires of its open squares. */
export function remainder({ open, state, found, needs }: Standing): Tally | undefined {
  if (!needs || open.length === 0) return undefined;
  if (!("n" in needs)) {
    const test = parityLess(needs.op, found);
    return { cells: open, state, test: test.op === "odd" && open.length === 2 ? { op: "eq", n: 1 } : test };
  }
  const n = needs.n - found;
  return n < 0 || n > open.length ? undefined : { cells: open, state, test: { op: needs.op, n } };
}

/** Whether a tally forces all of its squares into one state. */
export function isUnanimous({ cells, test }: Tally): boolean {
  if (!("n" in test) || test.op === "gt") return false;
  return (test.n === 0 && test.op !== "ge") || (test.n === cells.length && test.op !== "le");
}
