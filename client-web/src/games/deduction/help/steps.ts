// Splits a line of an argument that is too long to take in at once into steps.
import { stripMarks } from "../wording/marks";

/** The most words in a step, with its number and the clue that it quotes. */
const MOST_WORDS = 60;

/** Sentences that belong together, as marked text. */
export type Passage = string[];

const wordsIn = (sentences: readonly string[]) => stripMarks(sentences.join(" ")).match(/\S+/g)?.length ?? 0;

/**
 * The texts of steps of about equal length, of which the first follows `quote`.
 * It cuts between passages where it can, and never inside a sentence.
 */
export function splitIntoSteps(passages: readonly Passage[], quote = ""): string[] {
  const sentences = passages.flat();
  const room = MOST_WORDS - 1;
  const total = wordsIn([quote, ...sentences]);
  if (total <= room || sentences.length === 1) return [sentences.join(" ")];

  const parts = passages.length > 1 ? passages : sentences.map((sentence) => [sentence]);
  const share = total / Math.ceil(total / room);
  const misfit = (cut: number) => {
    const words = wordsIn([quote, ...parts.slice(0, cut).flat()]);
    return words > room ? words : Math.abs(words - share);
  };
  const [cut = 1] = [...parts.keys()].slice(1).sort((a, b) => misfit(a) - misfit(b));
  return [...splitIntoSteps(parts.slice(0, cut), quote), ...splitIntoSteps(parts.slice(cut))];
}
