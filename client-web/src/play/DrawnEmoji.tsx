// Draws the emoji of a result's text, since not every machine has a font for them.
import { Icon } from "../ui/Icon";
import { EMOJI, type SquareResult } from "./result-emoji";

const RESULTS = Object.keys(EMOJI) as SquareResult[];
const ANY_EMOJI = new RegExp(`(${Object.values(EMOJI).join("|")})`);

/** Each emoji stays in the text, invisible, so that a selection copies it. */
export function DrawnEmoji({ text }: { text: string }) {
  return (
    <>
      {text.split(ANY_EMOJI).map((part) => {
        const result = RESULTS.find((result) => EMOJI[result] === part);
        if (!result) return part;
        return (
          <span class="drawn-mark" data-earned={result}>
            {part}
            {result !== "clean" && <Icon name={result === "hinted" ? "hint" : "erase"} />}
          </span>
        );
      })}
    </>
  );
}
