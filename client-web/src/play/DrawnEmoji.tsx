// Draws the emoji of a result's text, since not every machine has a font for them.
import { EMOJI, type SquareResult } from "../pages/solo/share-grid";
import { Icon } from "../ui/Icon";

const MARKS = Object.keys(EMOJI) as SquareResult[];
const ANY_EMOJI = new RegExp(`(${Object.values(EMOJI).join("|")})`);

/** Each emoji stays in the text, unseen, so that a selection copies it. */
export function DrawnEmoji({ text }: { text: string }) {
  return (
    <>
      {text.split(ANY_EMOJI).map((part) => {
        const mark = MARKS.find((mark) => EMOJI[mark] === part);
        if (!mark) return part;
        return (
          <span class="drawn-mark" data-earned={mark}>
            {part}
            {mark !== "clean" && <Icon name={mark === "hinted" ? "hint" : "erase"} />}
          </span>
        );
      })}
    </>
  );
}
