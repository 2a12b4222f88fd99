// Puts a clue's statement into words. This file knows no grammar: it picks a message for the form
// and hands it phrases that already agree in gender and number. languages/en/clues.ftl lists them.
import type { Cell, Selector, State, Statement } from "../generated/wire";
import type { Label } from "../themes/labels";
import { mark } from "./marks";
import type { Args, Phrasebook } from "./phrasebook";
import { columnName, rowName } from "./places";

type GrammaticalNumber = "one" | "other";

export class ClueWriter {
  constructor(
    private readonly words: Phrasebook,
    private readonly labels: readonly Pick<Label, "name" | "gender">[],
  ) {}

  /** A marked sentence: see marks.ts. */
  clue(says: Statement): string {
    switch (says.kind) {
      case "count": {
        const { kind, ...amount } = says.amount;
        return this.words.say(`count-${kind}`, { ...amount, ...this.group("set", says.set, says.state) });
      }
      case "compare": {
        const { a, a_state, b, b_state, relation } = says;
        const general = `compare-${relation}`;
        const sameSet = JSON.stringify(a) === JSON.stringify(b);
        const alike = a.kind === b.kind && a_state === b_state;
        const shorter = sameSet ? `${general}-within` : alike ? `${general}-${a.kind}` : general;
        const args = { ...this.group("a", a, a_state), ...this.group("b", b, b_state) };
        return this.words.say(this.words.has(shorter) ? shorter : general, args);
      }
    }
  }

  name(cell: Cell): string {
    return mark("name", this.labels[cell]?.name ?? "");
  }

  /** A state as said of one named square. */
  state(cell: Cell, state: State): string {
    return this.adjective(state, this.labels[cell]?.gender ?? "", "one");
  }

  private adjective(state: State, gender: string, number: GrammaticalNumber) {
    return mark(`state-${state}`, this.words.say(`state-${state}`, { gender, number }));
  }

  /** Every phrase for "the squares of `set` that are in `state`", as variables named `role-…`. */
  private group(role: string, set: Selector, state: State): Args {
    const message = `set-${set.kind}`;
    const noun = set.kind === "tag" ? `tag-${set.tag}` : "square";
    // A set with a noun of its own, such as "neighbours", has its own gender too.
    const genderOf = [`${message}.gender`, `${noun}.gender`].find((id) => this.words.has(id));
    const gender = genderOf ? this.words.say(genderOf) : "";
    const anchors = this.anchors(set);

    const phrases: Args = { ...anchors, gender };
    for (const number of ["one", "other"] as const) {
      const word = this.words.say(noun, { number });
      const parts = {
        noun: set.kind === "tag" ? mark("tag", word) : word,
        state: this.adjective(state, gender, number),
      };
      const args = { ...anchors, ...parts, gender, number };
      phrases[number] = this.words.say(message, args);
      phrases[`having-${number}`] = this.words.say(`${message}.having`, args);
      phrases[`noun-${number}`] = parts.noun;
      phrases[`state-${number}`] = parts.state;
    }
    return Object.fromEntries(Object.entries(phrases).map(([key, value]) => [`${role}-${key}`, value]));
  }

  /** What a selector points at. */
  private anchors(set: Selector): Args {
    switch (set.kind) {
      case "neighbours":
        return { name: this.name(set.cell) };
      case "between":
        return { first: this.name(set.a), second: this.name(set.b) };
      case "row":
        return { row: mark("place", rowName(set.row)) };
      case "column":
        return { column: mark("place", columnName(set.column)) };
      case "board":
      case "corners":
      case "edge":
      case "tag":
        return {};
    }
  }
}
