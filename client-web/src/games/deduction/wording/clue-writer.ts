// Puts a clue's statement into words. This file knows no grammar: it picks the message that the statement's
// outline asks for. languages/en/clues.ftl lists them.
import { isKnownClue } from "../../../api/known-messages";
import type { Cell, State, Statement } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import type { MessageBundle } from "../../../i18n/message-bundle";
import { CluePhrases, numberOf, type Naming } from "./clue-phrases";
import { capitalised } from "./marks";
import { outline } from "./outline";
import { topics } from "./topics";

export interface Term {
  term: string;
  definition: string;
}

export class ClueWriter {
  private readonly phrases: CluePhrases;
  /** Clues already worded. A board asks for all of its clues each time that it is drawn. */
  private readonly clues = new Map<string, string>();

  constructor(
    private readonly words: MessageBundle,
    private readonly labels: readonly Naming[],
  ) {
    this.phrases = new CluePhrases(words, labels);
  }

  /** That of the clues, which on a maker's board may not be the page's. */
  get language(): string {
    return this.words.language;
  }

  /** A marked sentence: see marks.ts. Where the statement names `speaker`, it is in the first person. */
  clue(says: Statement, speaker?: Cell): string {
    const key = JSON.stringify([says, speaker]);
    const clue =
      this.clues.get(key) ?? this.write("clue", says, new CluePhrases(this.words, this.labels, speaker));
    this.clues.set(key, clue);
    return clue;
  }

  /** A marked text that spells out exactly what the clue says. */
  meaning(says: Statement): string {
    return this.write("meaning", says, this.phrases);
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

  /** The theme's word for so many squares in a state: "forgeries". */
  stateNoun(state: State, count: number): string {
    return this.phrases.stateNoun(state, numberOf(count));
  }

  /** The theme's word for so many squares. */
  noun(count: number): string {
    return this.words.format("square", { number: numberOf(count) });
  }

  private write(text: "clue" | "meaning", says: Statement, phrases: CluePhrases) {
    if (!isKnownClue(says)) return t("upgrade-unknown");
    const { args, cases = [] } = outline(says, phrases);
    const form = `${text}-${says.kind}`;
    const special = cases.flatMap((name) => (name ? `${form}-${name}` : []));
    return capitalised(this.words.formatFirst([...special, form], args));
  }
}
