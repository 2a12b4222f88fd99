// The two answer buttons for the chosen square, and a status line about the last tap.
import type { ComponentChildren } from "preact";
import type { RefusalCode, State } from "../../../generated/wire";
import { firstMessage, t } from "../../../i18n/locale";
import { StateMark } from "../../../themes/Artwork";
import { useTheme } from "../../../themes/current";
import { oppositeOf } from "../help/tallies";
import type { Participants } from "../state/participants";
import type { ShownSquare } from "../state/squares";
import type { Tap } from "../state/taps";
import type { ClueWriter } from "../wording/clue-writer";
import { MarkedText } from "../wording/MarkedText";
import { TalkButton } from "./TalkButton";

const STATES: State[] = [0, 1];

interface Props {
  square?: ShownSquare;
  /** Whether the chosen square can be answered now. */
  open: boolean;
  checking?: Tap;
  refused?: { tap: Tap; code: RefusalCode };
  /** Present when a mistake, just made or earlier on the chosen square, has a counter-example. */
  whatIf?: { tap: Tap; shown: boolean; toggle: () => void };
  /** Why no answer may be given. It replaces the two buttons. */
  barred?: ComponentChildren;
  participants?: Participants;
  writer: ClueWriter;
  onAnswer: (state: State) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

function clueStatusOf({ awaiting, clue }: ShownSquare) {
  if (awaiting) return "coming";
  return clue ? "clue" : "none";
}

export function Answers(props: Props) {
  const { square, open, checking, refused, whatIf, barred, participants, writer, onAnswer, onKeyDown } =
    props;
  const { words } = useTheme();
  /**
   * Prefers a message's `-split` variant in split clues,
   * where the server judges by more than this player's hand.
   */
  const worded = (id: string) =>
    (participants?.split ? firstMessage(`${id}-split`, id) : firstMessage(id)) ?? "tap-refused";

  function notice() {
    if (checking) return t(worded("tap-checking"), { name: writer.name(checking.cell) });
    if (whatIf?.shown) {
      const { cell, state } = whatIf.tap;
      return t(worded("what-if-about"), {
        name: writer.name(cell),
        state: writer.state(cell, oppositeOf(state)),
      });
    }
    if (!refused) return undefined;
    const { cell, state } = refused.tap;
    return t(worded(`tap-${refused.code}`), { name: writer.name(cell), state: writer.state(cell, state) });
  }

  function prompt() {
    if (!square) return barred ? t("barred-prompt") : words.format("prompt");
    const { cell, coordinate, tagName, state, clue, holder } = square;
    const about = { name: writer.name(cell), coordinate, tag: tagName };
    if (state === undefined) return t("chosen-hidden", about);
    if (holder) {
      return t(clue ? "chosen-own" : "chosen-held", {
        ...about,
        state: writer.state(cell, state),
        player: holder.name,
      });
    }
    const has = clueStatusOf(square);
    return t("chosen-revealed", { ...about, state: writer.state(cell, state), has });
  }

  const said = notice();
  return (
    <div class="answers" data-refused={checking ? undefined : refused?.code} onKeyDown={onKeyDown}>
      <div class="answers-line">
        <p role="status">{said && <MarkedText text={said} />}</p>
        {!said && (
          <p>
            <MarkedText text={prompt()} />
          </p>
        )}
        {whatIf && (
          <button class="tool doubt" onClick={whatIf.toggle}>
            {t(whatIf.shown ? "what-if-close" : "what-if-open")}
          </button>
        )}
        {!(whatIf && said) && !checking && square && <TalkButton square={square} talk={participants?.talk} />}
      </div>
      {barred ? (
        <div class="barred">{barred}</div>
      ) : (
        <div class="pair">
          {STATES.map((state) => (
            <button
              class="button answer"
              data-state={state}
              aria-disabled={!open}
              aria-keyshortcuts={words.format(`state-${state}.key`)}
              onClick={() => onAnswer(state)}
            >
              <StateMark state={state} />
              {words.format(`state-${state}.label`)}
              <kbd aria-hidden="true">{words.format(`state-${state}.key`)}</kbd>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
