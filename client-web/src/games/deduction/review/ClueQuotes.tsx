// Some clues of a reviewed board, each with the square that gave it.
import type { ClueId } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { MarkedText } from "../wording/MarkedText";
import type { ReviewContext } from "./context";

export function ClueQuotes({ context, clues }: { context: ReviewContext; clues: readonly ClueId[] }) {
  const { played, labels, phrases } = context;
  return (
    <ul class="review-clues" aria-label={t("review-clues", { count: clues.length })}>
      {clues.map((id) => {
        const clue = "cell" in id ? played.replay.squares[id.cell]?.clue : played.replay.opening[id.opening];
        return (
          <li>
            <small>{"cell" in id ? labels[id.cell]?.name : t("review-opening")}</small>{" "}
            {clue && <MarkedText text={phrases.writer.clue(clue.says)} />}
          </li>
        );
      })}
    </ul>
  );
}
