// What every part of a review reads: the play, and its squares' names and words in the current theme.
import { useMemo } from "preact/hooks";
import type { Cell, ReviewedPlay } from "../../../generated/wire";
import { useTheme } from "../../../themes/current";
import { labelSquares, type Label } from "../../../themes/labels";
import { HelpPhrases } from "../help/help-phrases";
import { ClueWriter } from "../wording/clue-writer";

export interface ReviewContext {
  played: ReviewedPlay;
  labels: readonly Label[];
  phrases: HelpPhrases;
  /** The arguments for a sentence about a square in its true state. */
  about: (cell: Cell) => { name: string; state: string };
}

export function useReviewContext(played: ReviewedPlay): ReviewContext {
  const theme = useTheme();
  return useMemo(() => {
    const { replay } = played;
    const labels = labelSquares(theme, replay);
    const phrases = new HelpPhrases(new ClueWriter(theme.words, labels), theme.words, labels, replay.width);
    return {
      played,
      labels,
      phrases,
      about: (cell) => phrases.about(cell, replay.squares[cell]?.state ?? 0),
    };
  }, [theme, played]);
}
