// Puts a maker's words for the two states in the place of a theme's.
import type { StateWord, StateWords } from "../generated/wire";
import type { MessageArgs, Overrides } from "../i18n/message-bundle";
import type { Theme } from "./theme";

/** The shortcuts of the help tools. */
const RESERVED_KEYS = ["h", "i", "m", "w"];

function inflect({ word, feminine, plural, feminine_plural }: StateWord, { gender, number }: MessageArgs) {
  if (gender === "feminine") return (number === "one" ? feminine : (feminine_plural ?? plural)) ?? word;
  return number === "one" ? word : (plural ?? word);
}

/** The first free letter of `word`, or else of the alphabet. */
function keyFor({ word }: StateWord, taken: readonly string[]): string {
  const letters = `${word.normalize("NFD").toLowerCase()}ab`.match(/[a-z]/g);
  return letters?.find((letter) => !taken.includes(letter)) ?? "";
}

export function withOwnStates(theme: Theme, { words: own }: StateWords): Theme {
  const { words } = theme;
  const gender = words.gender("square");
  const firstKey = keyFor(own[0], RESERVED_KEYS);
  const keys = [firstKey, keyFor(own[1], [...RESERVED_KEYS, firstKey])];
  const overrides: Overrides = {
    prompt: () => words.format("own-prompt"),
    solved: () => words.format("own-solved"),
  };
  for (const [state, word] of own.entries()) {
    const noun = ({ number = "other" }: MessageArgs) =>
      words.format("own-noun", {
        square: words.format("square", { number }),
        state: inflect(word, { gender, number }),
      });
    Object.assign(overrides, {
      [`state-${state}`]: (args) => inflect(word, args),
      [`state-${state}.label`]: () =>
        word.word.replace(/^./u, (first) => first.toLocaleUpperCase(words.language)),
      [`state-${state}.key`]: () => keys[state] ?? "",
      [`state-${state}-noun`]: noun,
      [`state-${state}-noun.gender`]: () => gender,
      [`state-${state}-noun.article`]: null,
    } satisfies Overrides);
  }
  return { ...theme, words: words.overridden(overrides) };
}
