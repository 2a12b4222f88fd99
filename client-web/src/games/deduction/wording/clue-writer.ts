// Puts a clue's statement into words. This file knows no grammar: it picks a message for the form
// and hands it phrases that already agree in gender and number. languages/en/clues.ftl lists them.
import { isKnownClue } from "../../../api/known-messages";
import type { Amount, Cell, Family, Selector, State, Statement } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { MessageArgs, MessageBundle } from "../../../i18n/message-bundle";
import { CluePhrases, inBothNumbers, inRole, numberOf, type Naming } from "./clue-phrases";
import { capitalised } from "./marks";
import { topics } from "./topics";

export interface Term {
  term: string;
  definition: string;
}

/**
 * The variables of a clue's message, and the special cases that a language may give a message of their own.
 */
interface Outline {
  args: MessageArgs;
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
const RANKS: Partial<Record<Selector["kind"], number>> = { tag: 2, neighbours: 1, adjacent: -1 };

export class ClueWriter {
  private readonly phrases: CluePhrases;

  constructor(
    private readonly words: MessageBundle,
    labels: readonly Naming[],
  ) {
    this.phrases = new CluePhrases(words, labels);
  }

  /** A marked sentence: see marks.ts. */
  clue(says: Statement): string {
    return this.write("clue", says);
  }

  /** A marked text that spells out exactly what the clue says. */
  meaning(says: Statement): string {
    return this.write("meaning", says);
  }

  /** The glossary's entries for the words that the clue uses. */
  terms(says: Statement): Term[] {
    if (!isKnownClue(says)) return [];
    return topics(says)
      .map((topic) => `term-${topic}`)
      .filter((id) => this.words.has(id))
      .map((id) => ({ term: this.words.format(id), definition: this.words.format(`${id}.definition`) }));
  }

  name(cell: Cell): string {
    return this.phrases.name(cell);
  }

  /** A state as said of one named square. */
  state(cell: Cell, state: State): string {
    return this.phrases.adjective(state, this.phrases.genderOf(cell), "one");
  }

  /** A state as said of so many of the theme's squares. */
  states(state: State, count: number): string {
    return this.phrases.adjective(state, this.words.gender("square"), numberOf(count));
  }

  /** The theme's word for so many squares. */
  noun(count: number): string {
    return this.words.format("square", { number: numberOf(count) });
  }

  private write(text: "clue" | "meaning", says: Statement) {
    if (!isKnownClue(says)) return t("upgrade-unknown");
    const { args, cases = [] } = this.outline(says);
    const form = `${text}-${says.kind}`;
    const special = cases.flatMap((name) => (name ? `${form}-${name}` : []));
    return capitalised(this.words.formatFirst([...special, form], args));
  }

  private outline(says: Statement): Outline {
    const { phrases } = this;
    const set = (role: string, selector: Selector, state: State) =>
      inRole(role, phrases.set(selector, state));
    const square = (role: string, cell: Cell, state: State) => inRole(role, phrases.square(cell, state));
    const amount = ({ kind, ...n }: Amount) => ({ amount: kind, ...n });
    const crossing = (a: Selector, b: Selector, state: State) => ({
      ...set("set", a, state),
      ...set("b", b, state),
      ...inRole("b", phrases.within(b, a)),
    });

    switch (says.kind) {
      case "count":
        return says.set.kind === "square"
          ? { args: square("a", says.set.cell, says.state), cases: ["square"] }
          : { args: this.doing("in-state", { ...set("set", says.set, says.state), ...amount(says.amount) }) };
      case "overlap": {
        const swapped = (RANKS[says.b.kind] ?? 0) > (RANKS[says.a.kind] ?? 0);
        const [a, b] = swapped ? [says.b, says.a] : [says.a, says.b];
        const args = { ...crossing(a, b, says.state), ...amount(says.amount) };
        const ids = [`overlap-${a.kind}-${b.kind}`, `overlap-${a.kind}`, "overlap"];
        const shared = inBothNumbers("set-any", (number) => this.words.formatFirst(ids, { ...args, number }));
        return { args: this.doing("in-state", { ...args, ...shared }) };
      }
      case "beside": {
        const sets = { ...set("set", says.set, says.state), ...set("b", BOARD, says.state) };
        return { args: this.doing("beside", { ...sets, ...amount(says.amount), direction: says.direction }) };
      }
      case "share": {
        const { a, b, state, n, m } = says;
        return { args: { ...crossing(a, b, state), n, m }, cases: [n === m && "all"] };
      }
      case "one_of": {
        const { cell, state, n } = says;
        const number = amount(n === null ? { kind: "at_least", n: 2 } : { kind: "exactly", n });
        const args = { ...set("set", says.set, state), ...square("a", cell, state), ...number };
        return { args: this.doing("in-state", args) };
      }
      case "compare": {
        const { a, a_state, b, b_state, relation } = says;
        const sameSet = JSON.stringify(a) === JSON.stringify(b);
        return {
          args: { ...set("a", a, a_state), ...set("b", b, b_state), relation },
          cases: [sameSet && "within", a.kind === b.kind && a_state === b_state && a.kind],
        };
      }
      case "implies":
        return { args: { ...square("a", says.a, says.a_state), ...square("b", says.b, says.b_state) } };
      case "exactly_one":
      case "alike":
      case "different": {
        const { a, b } = says;
        const [state, other]: [State, State] = "state" in says && says.state === 1 ? [1, 0] : [0, 1];
        const either = { ...square("a", a, state), ...square("b", b, state) };
        const otherwise = { ...square("not-a", a, other), ...square("not-b", b, other) };
        return { args: { ...phrases.pair(a, b), ...either, ...otherwise } };
      }
      case "nearest":
        return { args: { ...set("set", BOARD, says.state), name: this.name(says.cell), n: says.steps } };
      case "connected":
        return { args: set("set", says.set, says.state), cases: [says.both && "both", says.set.kind] };
      case "most":
      case "only": {
        const family = RIVALS[says.set.kind] ?? { kind: "neighbourhoods", of: BOARD };
        const args = { ...set("set", says.set, says.state), ...phrases.family(family, says.state) };
        const number = "n" in says && amount({ kind: "exactly", n: says.n });
        return { args: { ...args, ...number, kind: says.set.kind }, cases: [says.set.kind] };
      }
      case "only_one":
      case "each": {
        const number = amount("amount" in says ? says.amount : { kind: "exactly", n: says.n });
        return { args: { ...phrases.family(says.family, says.state), ...number } };
      }
    }
  }

  /** Adds the predicate of the counted squares, as `does-one` and `does-other`. */
  private doing(predicate: string, args: MessageArgs): MessageArgs {
    return {
      ...args,
      ...inBothNumbers("does", (number) => this.words.format(predicate, { ...args, number })),
    };
  }
}
