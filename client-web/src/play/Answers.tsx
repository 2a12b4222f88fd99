// The two answers for the chosen square, and a line on what became of the last one.
import type { RefusalCode, State } from "../generated/wire";
import { other } from "../help/tallies";
import { StateMark } from "../themes/Artwork";
import { useTheme } from "../themes/current";
import type { ClueWriter } from "../wording/clues";
import { firstOf, t } from "../wording/language";
import { Marked } from "../wording/Marked";
import type { ShownSquare } from "./squares";
import type { Tap } from "./taps";

const STATES: State[] = [0, 1];

interface Props {
  square?: ShownSquare;
  /** Whether the chosen square can be answered now. */
  open: boolean;
  checking?: Tap;
  refused?: { tap: Tap; code: RefusalCode };
  /** Present when the refused claim has a counter-example. */
  doubt?: { shown: boolean; toggle: () => void };
  writer: ClueWriter;
  onAnswer: (state: State) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function Answers({ square, open, checking, refused, doubt, writer, onAnswer, onKeyDown }: Props) {
  const { words } = useTheme();

  function notice() {
    if (checking) return t("tap-checking", { name: writer.name(checking.cell) });
    if (!refused) return undefined;
    const { cell, state } = refused.tap;
    if (doubt?.shown) {
      return t("what-if-about", { name: writer.name(cell), state: writer.state(cell, other(state)) });
    }
    const message = firstOf(`tap-${refused.code}`) ?? "tap-refused";
    return t(message, { name: writer.name(cell), state: writer.state(cell, state) });
  }

  function prompt() {
    if (!square) return words.say("prompt");
    const { cell, place, tagName, state, clue, awaiting } = square;
    const about = { name: writer.name(cell), place, tag: tagName };
    if (state === undefined) return t("chosen-hidden", about);
    const has = awaiting ? "coming" : clue ? "clue" : "none";
    return t("chosen-revealed", { ...about, state: writer.state(cell, state), has });
  }

  const said = notice();
  return (
    <div class="answers" data-refused={checking ? undefined : refused?.code} onKeyDown={onKeyDown}>
      <div class="answers-line">
        <p role="status">{said && <Marked text={said} />}</p>
        {!said && (
          <p>
            <Marked text={prompt()} />
          </p>
        )}
        {doubt && (
          <button class="tool doubt" onClick={doubt.toggle}>
            {t(doubt.shown ? "what-if-close" : "what-if-open")}
          </button>
        )}
      </div>
      <div class="pair">
        {STATES.map((state) => (
          <button
            class="button answer"
            data-state={state}
            aria-disabled={!open}
            aria-keyshortcuts={words.say(`state-${state}.key`)}
            onClick={() => onAnswer(state)}
          >
            <StateMark state={state} />
            {words.say(`state-${state}.label`)}
            <kbd aria-hidden="true">{words.say(`state-${state}.key`)}</kbd>
          </button>
        ))}
      </div>
    </div>
  );
}
