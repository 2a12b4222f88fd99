// The phrases that clues are made of: squares, sets and families, in every gender and number that a
// sentence may need. All grammar is in the messages, which languages/en/clues.ftl documents.
import type { Cell, Family, Selector, State } from "../../../generated/wire";
import type { MessageArgs, MessageBundle } from "../../../i18n/message-bundle";
import { columnName, rowName } from "../../../themes/coordinates";
import type { Label } from "../../../themes/labels";
import { mark } from "./marks";

export type Naming = Pick<Label, "name" | "gender" | "row" | "column">;

type GrammaticalNumber = "one" | "other";

export const numberOf = (count: number): GrammaticalNumber => (count === 1 ? "one" : "other");

/** Prefixes each variable's name with `role-`. */
export const inRole = (role: string, args: MessageArgs): MessageArgs =>
  Object.fromEntries(Object.entries(args).map(([key, value]) => [`${role}-${key}`, value]));

/** One phrase in the singular and the plural, as `name-one` and `name-other`. */
export const inBothNumbers = (name: string, phrase: (number: GrammaticalNumber) => string): MessageArgs =>
  inRole(name, { one: phrase("one"), other: phrase("other") });

const nounOf = (set: Selector) => (set.kind === "tag" ? `tag-${set.tag}` : "square");

export class CluePhrases {
  constructor(
    private readonly words: MessageBundle,
    private readonly labels: readonly Naming[],
  ) {}

  name(cell: Cell): string {
    return mark("name", this.labels[cell]?.name ?? "");
  }

  /** The gender of some named squares taken together. */
  genderOf(...cells: Cell[]): string {
    const [gender = "", ...others] = new Set(cells.map((cell) => this.labels[cell]?.gender));
    return others.length === 0 ? gender : this.words.gender("mixed");
  }

  adjective(state: State, gender: string, number: GrammaticalNumber): string {
    return mark(`state-${state}`, this.words.format(`state-${state}`, { gender, number }));
  }

  /** A named square, and `state` as said of it. */
  square(cell: Cell, state: State): MessageArgs {
    return { name: this.name(cell), state: this.adjective(state, this.genderOf(cell), "one") };
  }

  /** Two named squares, and both states as said of the two together. */
  pair(a: Cell, b: Cell): MessageArgs {
    const gender = this.genderOf(a, b);
    const both = (state: State) => this.adjective(state, gender, "other");
    return { pair: this.couple(a, b), gender, "both-0": both(0), "both-1": both(1) };
  }

  /** Every phrase for the squares of `set`, and for those of them in `state`. */
  set(set: Selector, state: State): MessageArgs {
    const gender = this.words.gender(nounOf(set));
    const phrase = (attribute: string) => (number: GrammaticalNumber) => {
      const args = { ...this.parts(set, gender, number), state: this.adjective(state, gender, number) };
      const where = set.kind === "tag" ? "" : this.words.format(`set-${set.kind}.where`, args);
      return this.words.formatFirst([`set-${set.kind}.${attribute}`, `set.${attribute}`], { ...args, where });
    };
    return {
      ...this.anchors(set),
      ...inBothNumbers("any", phrase("any")),
      ...inBothNumbers("having", phrase("having")),
      ...inBothNumbers("noun", (number) => this.noun(set, number)),
      ...inBothNumbers("state", (number) => this.adjective(state, gender, number)),
      gender,
      literally: phrase("literally")("other"),
      article: this.article(`state-${state}`, gender),
    };
  }

  /** The phrases that say that squares of `subject` also lie in `set`. */
  within(set: Selector, subject: Selector): MessageArgs {
    const gender = this.words.gender(nounOf(subject));
    const phrase = (attribute: string) => (number: GrammaticalNumber) =>
      this.words.format(`set-${set.kind}.${attribute}`, this.parts(set, gender, number));
    return {
      ...inBothNumbers("is", phrase("is")),
      ...(set.kind !== "tag" && inBothNumbers("where", phrase("where"))),
    };
  }

  /** What a member of `family` is called, and what it holds that is in `state`. */
  family(family: Family, state: State): MessageArgs {
    const message = `family-${family.kind}`;
    const own = this.set(family.kind === "neighbourhoods" ? family.of : { kind: "board" }, state);
    const gender = this.words.gender("square");
    const held = (number: GrammaticalNumber) =>
      this.words.formatFirst([`${message}.held`, "family.held"], {
        ...this.parts({ kind: "board" }, gender, number),
        state: this.adjective(state, gender, number),
      });
    return {
      member: this.words.format(message, inRole("set", own)),
      "member-literally": this.words.format(`${message}.literally`, inRole("set", own)),
      "member-gender": this.words.gender(message) || (own.gender ?? ""),
      "held-gender": gender,
      ...inBothNumbers("held", held),
    };
  }

  private noun(set: Selector, number: GrammaticalNumber) {
    const word = this.words.format(nounOf(set), { number });
    return set.kind === "tag" ? mark("tag", word) : word;
  }

  /** The indefinite article before the theme's `word`, which may have one of its own. */
  private article(word: string, gender: string) {
    const initial = this.words.format(word, { gender, number: "one" }).charAt(0);
    return this.words.formatFirst([`${word}.article`, "article"], { gender, initial });
  }

  private parts(set: Selector, gender: string, number: GrammaticalNumber): MessageArgs {
    const article = this.article(nounOf(set), this.words.gender(nounOf(set)));
    return { ...this.anchors(set), noun: this.noun(set, number), article, gender, number };
  }

  /** Joins two names. A language's conjunction may depend on how the second starts. */
  private couple(a: Cell, b: Cell) {
    const start = (letters: number) => this.labels[b]?.name.slice(0, letters) ?? "";
    const names = { first: this.name(a), second: this.name(b) };
    return this.words.format("couple", { ...names, initial: start(1), opening: start(2) });
  }

  /** The variables for the squares, row or column that a selector refers to. */
  private anchors(set: Selector): MessageArgs {
    const row = (row = 0) => ({ row: mark("place", rowName(row)) });
    const column = (column = 0) => ({ column: mark("place", columnName(column)) });
    switch (set.kind) {
      case "square":
      case "neighbours":
      case "adjacent":
        return { name: this.name(set.cell) };
      case "side": {
        const { cell, direction } = set;
        const label = this.labels[cell];
        return { name: this.name(cell), direction, ...row(label?.row), ...column(label?.column) };
      }
      case "between":
        return { pair: this.couple(set.a, set.b) };
      case "row":
        return row(set.row);
      case "column":
        return column(set.column);
      case "board":
      case "corners":
      case "edge":
      case "interior":
      case "tag":
        return {};
    }
  }
}
