// The two answers for the chosen square, and a line on what became of the last one.
import type { ComponentChildren } from "preact";
import type { RefusalCode, State } from "../generated/wire";
import { other } from "../help/tallies";
import { firstMessage, t } from "../i18n/locale";
import { StateMark } from "../themes/Artwork";
import { useTheme } from "../themes/current";
import type { ClueWriter } from "../wording/clues";
import { Marked } from "../wording/Marked";
import type { Company } from "./company";
import type { ShownSquare } from "./squares";
import { TalkButton } from "./TalkButton";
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
  /** Takes the place of the two answers. */
  barred?: ComponentChildren;
  company?: Company;
  writer: ClueWriter;
  onAnswer: (state: State) => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

export function Answers(props: Props) {
  const { square, open, checking, refused, doubt, barred, company, writer, onAnswer, onKeyDown } = props;
  const { words } = useTheme();
  /** One hand is not all that the server goes by, so split clues have their own words for a verdict. */
  const worded = (id: string) =>
    firstMessage(...(company?.split ? [`${id}-split`, id] : [id])) ?? "tap-refused";

  function notice() {
    if (checking) return t(worded("tap-checking"), { name: writer.name(checking.cell) });
    if (!refused) return undefined;
    const { cell, state } = refused.tap;
    if (doubt?.shown) {
      return t(worded("what-if-about"), { name: writer.name(cell), state: writer.state(cell, other(state)) });
    }
    return t(worded(`tap-${refused.code}`), { name: writer.name(cell), state: writer.state(cell, state) });
  }

  function prompt() {
    if (!square) return barred ? t("barred-prompt") : words.format("prompt");
    const { cell, place, tagName, state, clue, holder, awaiting } = square;
    const about = { name: writer.name(cell), place, tag: tagName };
    if (state === undefined) return t("chosen-hidden", about);
    if (holder) {
      return t(clue ? "chosen-own" : "chosen-held", {
        ...about,
        state: writer.state(cell, state),
        player: holder.name,
      });
    }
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
        {!doubt && !checking && square && <TalkButton square={square} talk={company?.talk} />}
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
