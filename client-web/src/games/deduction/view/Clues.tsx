// The clues in play. Those of a hint come first, then the live ones, newest first, then those that their
// holders have not shared. The dimmed ones are folded away at the end.
import "./clues.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../../../generated/wire";
import { t } from "../../../i18n/locale";
import { memberAt } from "../../../play/members";
import { Icon } from "../../../ui/Icon";
import type { HelpPhrases } from "../help/help-phrases";
import type { HelpState } from "../help/help-state";
import type { Suppositions } from "../help/notes";
import { bringIntoView } from "../help/scrolling";
import { clueKey, type ListedClue } from "../state/clue-list";
import type { Participants } from "../state/participants";
import type { HeldSquare, ShownSquare } from "../state/squares";
import { MarkedText } from "../wording/MarkedText";
import { HeldClue, VisibleClue } from "./ClueRows";
import { StateKey } from "./StateKey";
import { useDensity } from "./useDensity";

/** The order of the list's groups. */
const RANK = { hinted: 0, live: 1, unshared: 2, dimmed: 3 };

interface Props {
  /** Newest first. */
  clues: readonly ListedClue[];
  hinted: readonly ListedClue[];
  /** The squares whose clues are in other hands, newest first, and those of them that the hint names. */
  held: readonly HeldSquare[];
  elsewhere: readonly HeldSquare[];
  supposed: Suppositions;
  participants?: Participants;
  squares: readonly ShownSquare[];
  phrases: HelpPhrases;
  helpState: HelpState;
  /** On a solved board every clue is spent, and dimming them all would tell nothing. */
  solved: boolean;
  /** Shown before and after the live clues, and scrolled with them. */
  before: ComponentChildren;
  /** Shown after the clues that others hold too, for what may be long. */
  after?: ComponentChildren;
  children: ComponentChildren;
}

export function Clues(props: Props) {
  const { clues, hinted, held, elsewhere, supposed, participants, squares, phrases, helpState, solved } =
    props;
  const talk = participants?.talk;
  const panel = useRef<HTMLElement>(null);
  const [unfolded, setUnfolded] = useState(false);
  useDensity(panel);
  const { notes } = helpState;
  const chosen = helpState.chosen.value;
  const inspected = helpState.inspectedClue.value;
  const narrowed = helpState.narrowed.value && !solved;
  const touches = (clue: ListedClue) => chosen !== undefined && !!clue.inspection?.cells.includes(chosen);
  const weighing = narrowed || (chosen !== undefined && squares[chosen]?.state === undefined);
  const isCalled = (cell?: Cell) => !!talk?.pointing?.clue && talk.pointing.cell === cell;

  /** A row that is dimmed or undimmed moves to the other list, and its button cannot keep the focus. */
  function toggleDimmed(clue: Pick<ListedClue, "key" | "inspection">) {
    notes.toggleDimmed(clue);
    panel.current?.focus({ preventScroll: true });
  }

  function visibleRow(clue: ListedClue) {
    const from = clue.from === undefined ? undefined : squares[clue.from];
    const asker = memberAt(participants?.members, from && talk?.asked.get(from.cell));
    const isHinted = hinted.includes(clue);
    const dimmed = !solved && !isHinted && !asker && notes.isDimmed(clue);
    const current = !!from && from.cell === chosen;
    const picked = clue.key === inspected;
    const row = (
      <VisibleClue
        key={clue.key}
        clue={clue}
        from={from}
        asker={asker}
        standing={{ current, dimmed, hinted: isHinted, called: isCalled(clue.from) }}
        newest={clue === clues[0]}
        touching={weighing && touches(clue)}
        picked={picked}
        supposed={supposed}
        talk={talk}
        phrases={phrases}
        onPick={() => (helpState.inspectedClue.value = picked ? undefined : clue.key)}
        dim={solved ? undefined : { pressed: notes.isDimmed(clue), toggle: () => toggleDimmed(clue) }}
      />
    );
    const rank = isHinted ? RANK.hinted : dimmed ? RANK.dimmed : RANK.live;
    return { row, rank, wanted: current || picked || isCalled(clue.from) || (narrowed && touches(clue)) };
  }

  function heldRow(square: HeldSquare) {
    const key = clueKey({ cell: square.cell });
    const isHinted = elsewhere.includes(square);
    const dimmed = !isHinted && notes.isDimmed({ key });
    const standing = {
      current: square.cell === chosen,
      dimmed,
      hinted: isHinted,
      called: isCalled(square.cell),
    };
    const dim = { pressed: notes.isDimmed({ key }), toggle: () => toggleDimmed({ key }) };
    // Asking for a clue chooses its square, so that the clue is brought into view when it comes.
    const onAsk = () => (helpState.chosen.value = square.cell);
    const row = (
      <HeldClue key={key} square={square} standing={standing} talk={talk} dim={dim} onAsk={onAsk} />
    );
    const rank = isHinted ? RANK.hinted : dimmed ? RANK.dimmed : RANK.unshared;
    return { row, rank, wanted: standing.current || standing.called };
  }

  const listed = clues.filter(
    (clue) => !narrowed || chosen === undefined || touches(clue) || hinted.includes(clue),
  );
  const rows = [...listed.map(visibleRow), ...held.map(heldRow)].sort((a, b) => a.rank - b.rank);
  const dimmed = rows.filter(({ rank }) => rank === RANK.dimmed);

  // Only the player's own actions scroll the list:
  // another player's new clue must not move what is being read.
  const show = (selector: string) => bringIntoView(panel.current?.querySelector(selector));
  const chosenIsShared = chosen !== undefined && !!squares[chosen]?.sharedBy;
  useEffect(() => show(".clue[aria-current=true]"), [chosen, chosenIsShared]);
  // After an answer the live clues matter, and the newest is first.
  const answered = chosen !== undefined && squares[chosen]?.awaiting !== undefined;
  useEffect(() => (answered ? panel.current?.scrollTo(0, 0) : undefined), [answered]);
  useEffect(() => show(".clue[data-picked]"), [inspected]);
  useEffect(() => show(".narrowed"), [narrowed, narrowed && chosen]);
  useEffect(() => (unfolded ? show(".folded-clues") : undefined), [unfolded]);

  return (
    <section ref={panel} class="clues" tabIndex={0} aria-label={t("clues")}>
      <div class="live-clues">
        {props.before}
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
        <ol class="clue-list">{rows.filter(({ rank }) => rank <= RANK.live).map(({ row }) => row)}</ol>
        {props.children}
      </div>
      <ol class="clue-list held-clues">
        {rows.filter(({ rank }) => rank === RANK.unshared).map(({ row }) => row)}
      </ol>
      {props.after}
      {!solved && <StateKey writer={phrases.writer} />}
      {dimmed.length > 0 && (
        <div class="folded-clues">
          <button class="fold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
            <Icon name="next" />
            {t("clues-folded", { count: dimmed.length })}
          </button>
          <ol class="clue-list">{dimmed.filter(({ wanted }) => unfolded || wanted).map(({ row }) => row)}</ol>
        </div>
      )}
    </section>
  );
}
