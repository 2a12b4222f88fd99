// The clues in play. They sit beside the board, since a long one fits on no tile. Those of a hint come first,
// then the live ones, newest first, then those that their holders have not shared, and the dimmed ones last.
import "./clues.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/locale";
import { memberAt } from "../../../play/members";
import { Icon } from "../../../ui/Icon";
import type { HelpPhrases } from "../help/help-phrases";
import type { HelpState } from "../help/help-state";
import { Inspector } from "../help/Inspector";
import { bringIntoView } from "../help/scrolling";
import { clueKey, type ListedClue } from "../state/clue-list";
import type { Participants } from "../state/participants";
import type { HeldSquare, ShownSquare } from "../state/squares";
import { MarkedText } from "../wording/MarkedText";
import { HeldClue } from "./HeldClue";
import { TalkButton } from "./TalkButton";

/** The order of the list's groups. */
const RANK = { hinted: 0, live: 1, unshared: 2, dimmed: 3 };

interface Props {
  /** Newest first. */
  clues: readonly ListedClue[];
  hinted: readonly ListedClue[];
  /** The squares whose clues are in other hands, newest first, and those of them that the hint names. */
  held?: readonly HeldSquare[];
  elsewhere?: readonly HeldSquare[];
  participants?: Participants;
  squares: readonly ShownSquare[];
  phrases: HelpPhrases;
  helpState: HelpState;
  /** On a solved board every clue is spent, and dimming them all would tell nothing. */
  solved: boolean;
  /** Shown before and after the clues, and scrolled with them. */
  before: ComponentChildren;
  children: ComponentChildren;
}

export function Clues(props: Props) {
  const {
    clues,
    hinted,
    held = [],
    elsewhere = [],
    participants,
    squares,
    phrases,
    helpState,
    solved,
    before,
    children,
  } = props;
  const talk = participants?.talk;
  const panel = useRef<HTMLElement>(null);
  const chosen = helpState.chosen.value;
  const inspected = helpState.inspectedClue.value;
  const narrowed = helpState.narrowed.value && !solved;
  const touches = (clue: ListedClue) => chosen !== undefined && !!clue.inspection?.cells.includes(chosen);
  const isDimmed = (clue: ListedClue) => !solved && !hinted.includes(clue) && helpState.notes.isDimmed(clue);
  const askerOf = ({ from }: ListedClue) =>
    memberAt(participants?.members, from === undefined ? null : talk?.asked.get(from));
  function rank(clue: ListedClue) {
    if (hinted.includes(clue)) return RANK.hinted;
    return isDimmed(clue) && !askerOf(clue) ? RANK.dimmed : RANK.live;
  }
  function rankHeld(square: HeldSquare) {
    if (elsewhere.includes(square)) return RANK.hinted;
    return helpState.notes.isDimmed({ key: clueKey({ cell: square.cell }) }) ? RANK.dimmed : RANK.unshared;
  }
  const rows = [
    ...clues
      .filter((clue) => !narrowed || chosen === undefined || touches(clue) || hinted.includes(clue))
      .map((clue) => ({ rank: rank(clue), row: visibleClue(clue) })),
    ...held.map((square) => ({
      rank: rankHeld(square),
      row: (
        <HeldClue
          key={square.cell}
          square={square}
          hinted={elsewhere.includes(square)}
          helpState={helpState}
          talk={talk}
        />
      ),
    })),
  ].sort((a, b) => a.rank - b.rank);

  // Only the player's own actions scroll the list:
  // another player's new clue must not move what is being read.
  const show = (selector: string) => bringIntoView(panel.current?.querySelector(selector));
  const chosenHasClue = chosen !== undefined && !!(squares[chosen]?.clue ?? squares[chosen]?.holder);
  useEffect(() => show(".clue[aria-current=true]"), [chosen, chosenHasClue]);
  useEffect(() => show(".clue[data-picked]"), [inspected]);
  useEffect(() => show(".narrowed"), [narrowed, narrowed && chosen]);

  function visibleClue(clue: ListedClue) {
    const from = clue.from === undefined ? undefined : squares[clue.from];
    const isInspected = clue.key === inspected;
    const asker = askerOf(clue);
    return (
      <li
        key={clue.key}
        class="clue"
        data-clue={clue.key}
        aria-current={from !== undefined && from.cell === chosen}
        data-newest={clue === clues[0] || undefined}
        data-hinted={hinted.includes(clue) || undefined}
        data-dimmed={(isDimmed(clue) && !asker) || undefined}
        data-picked={isInspected || undefined}
        data-called={(talk?.pointing?.clue && talk.pointing.cell === clue.from) || undefined}
      >
        <button
          class="clue-text"
          aria-expanded={isInspected}
          onClick={() => (helpState.inspectedClue.value = isInspected ? undefined : clue.key)}
        >
          <span class="clue-source">
            <b>{from?.name ?? t("clue-opening")}</b> {from?.coordinate}
            {hinted.includes(clue) && <Icon name="hint" />}
            {touches(clue) && !solved && <Icon name="inspect" />}
          </span>
          <span>
            {from?.holder && (
              <span class="clue-own">{asker ? t("clue-asked", { player: asker.name }) : t("clue-own")} </span>
            )}
            {from?.sharedBy && (
              <small class="clue-shared">{t("clue-shared", { player: from.sharedBy.name })} </small>
            )}
            {hinted.includes(clue) && <span class="unseen">{t("clue-hinted")} </span>}
            <MarkedText text={phrases.writer.clue(clue.says)} />
          </span>
        </button>
        {from && (from.holder || isInspected) && <TalkButton square={from} talk={talk} ofClue />}
        {!solved && (
          <button
            class="clue-dim"
            aria-label={t("clue-dim")}
            title={t("clue-dim")}
            aria-pressed={helpState.notes.isDimmed(clue)}
            onClick={() => helpState.notes.toggleDimmed(clue)}
          >
            <Icon name="dim" />
          </button>
        )}
        {isInspected && <Inspector clue={clue} phrases={phrases} />}
      </li>
    );
  }

  return (
    <section ref={panel} class="clues" tabIndex={0} aria-label={t("clues")}>
      {before}
      {narrowed && (
        <p class="narrowed" role="status">
          <MarkedText
            text={
              chosen === undefined
                ? phrases.format("inspect-choose")
                : t(participants?.split ? "inspect-square-split" : "inspect-square", {
                    name: phrases.writer.name(chosen),
                    count: clues.filter(touches).length,
                  })
            }
          />
        </p>
      )}
      <ol class="clue-list">{rows.map(({ row }) => row)}</ol>
      {children}
    </section>
  );
}
