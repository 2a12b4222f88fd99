// Marks the names, tags and states inside a sentence, so that they can be styled without any markup.
// The marks are private-use characters, which pass through Fluent wherever a translation puts them.

export type Mark = "name" | "place" | "tag" | "state-0" | "state-1";

export interface Run {
  text: string;
  mark?: Mark;
}

const MARKED = /\uE000([\w-]+)\uE001([^\uE002]*)\uE002|([^\uE000]+)/g;

/** A maker's text may hold the marks' own characters, which are dropped. */
export const mark = (kind: Mark, text: string) =>
  `\uE000${kind}\uE001${text.replace(/[\uE000-\uE002]/g, "")}\uE002`;

export function runs(sentence: string): Run[] {
  return Array.from(sentence.matchAll(MARKED), ([, kind, marked, bare]) =>
    kind ? { text: marked ?? "", mark: kind as Mark } : { text: bare ?? "" },
  );
}

export const stripMarks = (sentence: string) => sentence.replace(MARKED, "$2$3");

/** With a capital first letter, even where the sentence opens with a mark. */
export const capitalised = (sentence: string) =>
  sentence.replace(/^(\uE000[\w-]+\uE001)?(.)/u, (_, opening: string | undefined, letter: string) => {
    return (opening ?? "") + letter.toUpperCase();
  });
