// The clues in play, newest first. They sit beside the board, since a long one fits on no tile.
import "./clues.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell, PlaySnapshot } from "../generated/wire";
import type { ClueWriter } from "../wording/clues";
import { t } from "../wording/language";
import { Marked } from "../wording/Marked";
import type { ShownSquare } from "./squares";

interface Props {
  play: PlaySnapshot;
  squares: readonly ShownSquare[];
  writer: ClueWriter;
  chosen?: Cell;
  children: ComponentChildren;
}

export function Clues({ play, squares, writer, chosen, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const clues = [
    ...play.opening.map((clue) => ({ clue, from: undefined })),
    ...play.revealed.flatMap(({ cell, clue }) => (clue ? [{ clue, from: squares[cell] }] : [])),
  ];

  // Only the player's own choice scrolls the list: a friend's new clue must not move what is being read.
  const chosenHasClue = chosen !== undefined && squares[chosen]?.clue !== undefined;
  useEffect(() => {
    const list = panel.current;
    const clue = list?.querySelector<HTMLElement>("[aria-current=true]");
    if (!list || !clue) return;
    // `scrollIntoView` could scroll the page too, and move the board under a finger.
    const showsItsEnd = clue.offsetTop + clue.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(clue.offsetTop, Math.max(list.scrollTop, showsItsEnd));
  }, [chosen, chosenHasClue]);

  return (
    <section ref={panel} class="clues" tabIndex={0} aria-label={t("clues")}>
      <h2>{t("clues-count", { count: clues.length })}</h2>
      <ol>
        {clues
          .map(({ clue, from }, index) => (
            <li key={index} class="clue" aria-current={from !== undefined && from.cell === chosen}>
              <span class="clue-source">
                <b>{from?.name ?? t("clue-opening")}</b> {from?.place}
              </span>
              <p>
                <Marked text={writer.clue(clue.says)} />
              </p>
            </li>
          ))
          .reverse()}
      </ol>
      {children}
    </section>
  );
}
