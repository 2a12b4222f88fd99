// The clues in play. They sit beside the board, since a long one fits on no tile.
// Those of a hint come first, then the live ones, newest first, and the dimmed ones last.
import "./clues.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Desk } from "../help/desk";
import { Icon } from "../help/Icon";
import { Inspector } from "../help/Inspector";
import type { Phrases } from "../help/phrases";
import { t } from "../wording/language";
import { Marked } from "../wording/Marked";
import type { Listed } from "./listing";
import { bringIntoView } from "./scrolling";
import type { ShownSquare } from "./squares";

interface Props {
  /** Newest first. */
  clues: readonly Listed[];
  hinted: readonly Listed[];
  squares: readonly ShownSquare[];
  phrases: Phrases;
  desk: Desk;
  /** On a solved board every clue is spent, and dimming them all would tell nothing. */
  solved: boolean;
  /** Shown before and after the clues, and scrolled with them. */
  before: ComponentChildren;
  children: ComponentChildren;
}

export function Clues({ clues, hinted, squares, phrases, desk, solved, before, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const [chosen, picked, narrowed] = [desk.chosen.value, desk.picked.value, desk.narrowed.value && !solved];
  const touches = (clue: Listed) => chosen !== undefined && !!clue.inspection?.cells.includes(chosen);
  const isDimmed = (clue: Listed) => !solved && !hinted.includes(clue) && desk.notes.isDimmed(clue);
  const rank = (clue: Listed) => (hinted.includes(clue) ? 0 : isDimmed(clue) ? 2 : 1);
  const shown = clues
    .filter((clue) => !narrowed || chosen === undefined || touches(clue) || hinted.includes(clue))
    .sort((a, b) => rank(a) - rank(b));

  // Only the player's own doing scrolls the list: a friend's new clue must not move what is being read.
  const show = (selector: string) => bringIntoView(panel.current?.querySelector(selector));
  const chosenHasClue = clues.some(({ from }) => from !== undefined && from === chosen);
  useEffect(() => show(".clue[aria-current=true]"), [chosen, chosenHasClue]);
  useEffect(() => show(".clue[data-picked]"), [picked]);
  useEffect(() => show(".narrowed"), [narrowed, narrowed && chosen]);

  return (
    <section ref={panel} class="clues" tabIndex={0} aria-label={t("clues")}>
      {before}
      {narrowed && (
        <p class="narrowed" role="status">
          <Marked
            text={
              chosen === undefined
                ? phrases.say("inspect-choose")
                : t("inspect-square", {
                    name: phrases.writer.name(chosen),
                    count: clues.filter(touches).length,
                  })
            }
          />
        </p>
      )}
      <ol class="clue-list">
        {shown.map((clue) => {
          const from = clue.from === undefined ? undefined : squares[clue.from];
          const isPicked = clue.key === picked;
          return (
            <li
              key={clue.key}
              class="clue"
              data-clue={clue.key}
              aria-current={from !== undefined && from.cell === chosen}
              data-newest={clue === clues[0] || undefined}
              data-hinted={hinted.includes(clue) || undefined}
              data-dimmed={isDimmed(clue) || undefined}
              data-picked={isPicked || undefined}
            >
              <button
                class="clue-text"
                aria-expanded={isPicked}
                onClick={() => (desk.picked.value = isPicked ? undefined : clue.key)}
              >
                <span class="clue-source">
                  <b>{from?.name ?? t("clue-opening")}</b> {from?.place}
                  {hinted.includes(clue) && <Icon name="hint" />}
                  {touches(clue) && !solved && <Icon name="inspect" />}
                </span>
                <span>
                  {hinted.includes(clue) && <span class="unseen">{t("clue-hinted")} </span>}
                  <Marked text={phrases.writer.clue(clue.says)} />
                </span>
              </button>
              {!solved && (
                <button
                  class="clue-dim"
                  aria-label={t("clue-dim")}
                  title={t("clue-dim")}
                  aria-pressed={desk.notes.isDimmed(clue)}
                  onClick={() => desk.notes.toggleDimmed(clue)}
                >
                  <Icon name="dim" />
                </button>
              )}
              {isPicked && <Inspector clue={clue} phrases={phrases} />}
            </li>
          );
        })}
      </ol>
      {children}
    </section>
  );
}
