// Draws the emoji of a result's text, since not every machine has a font for them.
import { Icon } from "../ui/Icon";
import { EMOJI, type Mark } from "./grid";

const MARKS = Object.keys(EMOJI) as Mark[];
const ANY_EMOJI = new RegExp(`(${Object.values(EMOJI).join("|")})`);

/** Each emoji stays in the text, unseen, so that a selection copies it. */
export function Drawn({ text }: { text: string }) {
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
