// The phrases that clues are made of: squares, sets and families, in every gender and number that a
// sentence may need. All grammar is in the messages, which languages/en/clues.ftl documents.
import type { Cell, Family, Selector, State } from "../../../generated/wire";
import type { MessageArgs, MessageBundle } from "../../../i18n/message-bundle";
import { columnName, rowName } from "../../../themes/coordinates";
import type { Label } from "../../../themes/labels";
import { mark, stripMarks } from "./marks";

export type Naming = Pick<Label, "name" | "gender" | "row" | "column">;

type GrammaticalNumber = "one" | "other";

export const numberOf = (count: number): GrammaticalNumber => (count === 1 ? "one" : "other");

/** Prefixes each variable's name with `role-`. */
export const inRole = (role: string, args: MessageArgs): MessageArgs =>
  Object.fromEntries(Object.entries(args).map(([key, value]) => [`${role}-${key}`, value]));

/** Adds `number` itself, and as `name` each phrase `name-one` or `name-other` that is in that number. */
export function inNumber(number: GrammaticalNumber, args: MessageArgs): MessageArgs {
  const suffix = `-${number}`;
  const agreeing = Object.entries(args)
    .filter(([key]) => key.endsWith(suffix))
    .map(([key, value]) => [key.slice(0, -suffix.length), value] as const);
  return { ...Object.fromEntries(agreeing), ...args, number };
}

/** The same phrases in the singular and the plural, each as `name-one` and `name-other`. */
const inBothNumbers = (phrases: (number: GrammaticalNumber) => MessageArgs): MessageArgs =>
  Object.fromEntries(
    (["one", "other"] as const).flatMap((number) =>
      Object.entries(phrases(number)).map(([key, value]) => [`${key}-${number}`, value]),
    ),
  );

/** The message of the noun for any square of `set`. */
const nounOf = (set: Selector) => (set.kind === "tag" ? `tag-${set.tag}` : "square");

/** The message of the noun for the squares of `set` that are in `state`. */
const havingNounOf = (set: Selector, state: State) =>
  set.kind === "tag" ? nounOf(set) : `state-${state}-noun`;

export class CluePhrases {
  /** `speaker` is the square that is "I". */
  constructor(
    private readonly words: MessageBundle,
    private readonly labels: readonly Naming[],
    private readonly speaker?: Cell,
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

  stateNoun(state: State, number: GrammaticalNumber): string {
    return mark(`state-${state}`, this.words.format(`state-${state}-noun`, { number }));
  }

  /** The ways to refer to one square: by its name, or as the speaker. */
  person(cell: Cell) {
    const person = cell === this.speaker ? "first" : "third";
    const form = (attribute: string) =>
      this.words.format(`person-${person}.${attribute}`, { name: this.name(cell) });
    return { person, name: form("subject"), object: form("object"), "name-is": form("is") };
  }

  /** A named square, and `state` as said of it. */
  square(cell: Cell, state: State): MessageArgs {
    return { ...this.person(cell), state: this.adjective(state, this.genderOf(cell), "one") };
  }

  /** Two squares whose order does not matter, with the speaker last. */
  ordered(a: Cell, b: Cell): [Cell, Cell] {
    return a === this.speaker ? [b, a] : [a, b];
  }

  /** Joins two names. A language's conjunction may depend on how the second starts. */
  couple(a: Cell, b: Cell): MessageArgs {
    const [first, last] = this.ordered(a, b);
    const { person, name: second } = this.person(last);
    const start = (letters: number) => stripMarks(second).slice(0, letters);
    const args = { first: this.name(first), second, person, initial: start(1), opening: start(2) };
    return {
      pair: this.words.format("couple", args),
      "pair-object": this.words.formatFirst(["couple.object", "couple"], args),
      "pair-person": person,
    };
  }

  /** Two named squares, both states as said of the two together, and the noun for each state. */
  pair(a: Cell, b: Cell): MessageArgs {
    const gender = this.genderOf(a, b);
    const both = (state: State) => this.adjective(state, gender, "other");
    const nouns = { "noun-0": this.stateNoun(0, "one"), "noun-1": this.stateNoun(1, "one") };
    return { ...this.couple(a, b), ...nouns, gender, "both-0": both(0), "both-1": both(1) };
  }

  /** Every phrase for the squares of `set`, and for those of them in `state`. */
  set(set: Selector, state: State): MessageArgs {
    const anchors = this.anchors(set);
    const gender = this.words.gender(nounOf(set));
    const phrases = (number: GrammaticalNumber) => {
      const words = this.wordsFor(set, state, number);
      const parts = { ...anchors, ...words, gender, number };
      const where = set.kind === "tag" ? "" : this.words.format(`set-${set.kind}.where`, parts);
      const args = { ...parts, where };
      const attributes = ["any", "having", "has", "lacks", "held", "literally"].map(
        (name) => [name, this.words.formatFirst([`set-${set.kind}.${name}`, `set.${name}`], args)] as const,
      );
      return { ...words, where, ...Object.fromEntries(attributes) };
    };
    const inBoth = inBothNumbers(phrases);
    return {
      ...anchors,
      ...inBoth,
      kind: set.kind,
      gender,
      "having-gender": this.words.gender(havingNounOf(set, state)),
      "neighbour-gender": this.words.gender("neighbour"),
      literally: inBoth["literally-other"] ?? "",
      article: this.article(nounOf(set)),
      "state-noun-article": this.article(`state-${state}-noun`),
    };
  }

  /** The phrase that says that the squares of `subject` that are in `state` lie in `set`. */
  within(set: Selector, subject: Selector, state: State): MessageArgs {
    const gender = this.words.gender(havingNounOf(subject, state));
    const args = { ...this.anchors(set), article: this.article(nounOf(set)), gender };
    return inBothNumbers((number) => ({
      is: this.words.format(`set-${set.kind}.is`, { ...args, noun: this.noun(set, number), number }),
    }));
  }

  /** What a member of `family` is called, and what it holds that is in `state`. */
  family(family: Family, state: State): MessageArgs {
    const message = `family-${family.kind}`;
    const own = this.set(family.kind === "neighbourhoods" ? family.of : { kind: "board" }, state);
    const phrase = (attribute: string, number: GrammaticalNumber) =>
      this.words.formatFirst(
        [`${message}.${attribute}`, `family.${attribute}`],
        this.wordsFor({ kind: "board" }, state, number),
      );
    return {
      member: this.words.format(message, inRole("set", own)),
      "member-literally": this.words.format(`${message}.literally`, inRole("set", own)),
      "member-gender": this.words.gender(message) || (own.gender ?? ""),
      "held-literally": phrase("held-literally", "other"),
      ...inBothNumbers((number) => ({ held: phrase("held", number) })),
    };
  }

  private noun(set: Selector, number: GrammaticalNumber) {
    const word = this.words.format(nounOf(set), { number });
    return set.kind === "tag" ? mark("tag", word) : word;
  }

  /** The theme's words for the squares of `set` and for `state`. */
  private wordsFor(set: Selector, state: State, number: GrammaticalNumber): MessageArgs {
    const agreeingWith = (noun: string) => this.adjective(state, this.words.gender(noun), number);
    return {
      noun: this.noun(set, number),
      state: agreeingWith(nounOf(set)),
      "state-noun": this.stateNoun(state, number),
      "neighbour-state": agreeingWith("neighbour"),
      neighbour: this.words.format("neighbour", { number }),
    };
  }

  /** The indefinite article before the theme's `noun`, which may have one of its own. */
  private article(noun: string) {
    const initial = this.words.format(noun, { number: "one" }).charAt(0).toLowerCase();
    const gender = this.words.gender(noun);
    return this.words.formatFirst([`${noun}.article`, "article"], { gender, initial });
  }

  /** The variables for the squares, row or column that a selector refers to. */
  private anchors(set: Selector): MessageArgs {
    const row = (row = 0) => ({ row: mark("place", rowName(row)) });
    const column = (column = 0) => ({ column: mark("place", columnName(column)) });
    switch (set.kind) {
      case "square":
      case "neighbours":
      case "adjacent":
        return this.person(set.cell);
      case "side": {
        const { cell, direction } = set;
        const label = this.labels[cell];
        return { ...this.person(cell), direction, ...row(label?.row), ...column(label?.column) };
      }
      case "between":
        return this.couple(set.a, set.b);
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
