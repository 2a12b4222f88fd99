// The whole screen of a deduction play: score, board, answer buttons, help tools and clues.
// A tap starts here, in `answer`.
import "./deduction-view.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { setting } from "../../../browser/settings";
import type { Cell, Cells, PlaySnapshot, State } from "../../../generated/wire";
import { useCues } from "../../../play/useCues";
import { useTheme } from "../../../themes/current";
import { labelSquares } from "../../../themes/labels";
import { HelpPhrases } from "../help/help-phrases";
import { HelpState } from "../help/help-state";
import { Hint } from "../help/Hint";
import { HintConfirmation } from "../help/HintConfirmation";
import { pressHelpKey } from "../help/keys";
import { Toolbar } from "../help/Toolbar";
import { useHelp } from "../help/useHelp";
import { isForced } from "../state/engine";
import type { DeductionFeed } from "../state/feed";
import type { Participants } from "../state/participants";
import { isHeld, showSquares } from "../state/squares";
import type { Taps } from "../state/taps";
import { ClueWriter } from "../wording/clue-writer";
import { Announcer } from "./Announcer";
import { Answers } from "./Answers";
import { Board } from "./Board";
import { Clues } from "./Clues";
import { FinishCard, Score } from "./Score";

interface Props {
  play: PlaySnapshot;
  feed: DeductionFeed;
  taps: Taps;
  title: string;
  participants?: Participants;
  /** Given by a parent that needs to observe it. Otherwise the view makes its own. */
  helpState?: HelpState;
  /** Squares to point at while the help tools point at none. */
  pointed?: Cells;
  /** Shown above and below the clues. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** What to offer once the board is solved. */
  next?: ComponentChildren;
  options?: RoundOptions;
}

/** What a room's round changes about the view. */
export interface RoundOptions {
  hints: boolean;
  /** No sounds or shakes: for a rival's board, whose wins and mistakes are not this player's. */
  silent?: boolean;
  /** Why no answer may be given now. It takes the place of the two answers. */
  barred?: ComponentChildren;
  /** Takes the place of the stopwatch. */
  timer?: ComponentChildren;
  /** Buttons for the end of the score line. */
  actions?: ComponentChildren;
  /** Shown at the top of the clues, and scrolled with them. */
  briefing?: ComponentChildren;
  /** A toast, laid over the page so that nothing moves. */
  news?: ComponentChildren;
}

export function DeductionView(props: Props) {
  const {
    play,
    feed,
    taps,
    title,
    participants,
    helpState: given,
    pointed,
    above,
    below,
    next,
    options,
  } = props;
  const theme = useTheme();
  const helpState = useMemo(() => given ?? new HelpState(play.play, () => localStorage), [given, play.play]);
  const { chosen } = helpState;
  const root = useRef<HTMLDivElement>(null);
  const labels = useMemo(() => labelSquares(theme, play), [theme, play.play]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);
  const phrases = new HelpPhrases(writer, theme.words, labels, play.width);

  const squares = showSquares(play, labels, taps.pending.value, participants);
  const square = chosen.value === undefined ? undefined : squares[chosen.value];
  const checking = taps.checking(play.play);
  const refused = taps.refused.value?.tap.play === play.play ? taps.refused.value : undefined;
  const missed = refused?.code === "not_forced" ? refused.tap : undefined;
  // After a mistake the square must be chosen again, so that a double click cannot make a second one.
  const open =
    square !== undefined &&
    square.state === undefined &&
    !checking &&
    !options?.barred &&
    missed?.cell !== square.cell;
  const markable = square?.state === undefined ? square?.cell : undefined;
  const help = useHelp(play, helpState, phrases, missed, pointed);
  const held = play.revealed
    .map(({ cell }) => squares[cell])
    .filter(isHeld)
    .reverse();
  const elsewhere = held.filter(({ cell }) => help.elsewhere.includes(cell));
  const onHint = options?.hints === false ? undefined : hint;
  const toggleWhatIf = () => (helpState.whatIfTap.value = help.whatIf ? undefined : help.doubted?.id);
  const step = play.hint?.step ?? 0;
  const [asking, setAsking] = useState(false);
  useCues(options?.silent ? undefined : feed.latest, (event) =>
    "cell" in event ? root.current?.querySelectorAll(".tile")[event.cell] : undefined,
  );

  function choose(cell: Cell) {
    chosen.value = cell;
    taps.refused.value = undefined;
    helpState.whatIfTap.value = undefined;
  }

  function focusBoard() {
    root.current?.querySelector<HTMLElement>('.tile[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function focusAnswers() {
    if (!square || square.state !== undefined) return;
    choose(square.cell);
    root.current?.querySelector<HTMLElement>(".answer")?.focus();
  }

  function answer(state: State) {
    if (!open) return;
    taps.make({ play: play.play, cell: square.cell, state, forced: isForced(play, square.cell, state) });
    helpState.inspectedClue.value = undefined;
    helpState.whatIfTap.value = undefined;
    helpState.narrowed.value = false;
    focusBoard();
  }

  function hint() {
    if (setting("hints") === "asked" && step < 3 && !taps.awaitsHint(play.play)) setAsking(true);
    else takeHint();
  }

  /** Takes the next step of a hint. After the last, it expands and collapses the reasons. */
  function takeHint() {
    if (step < 3) taps.askHint(play.play);
    helpState.showReason(step >= 2 && help.line === undefined ? 0 : undefined);
    root.current?.querySelector(".clues")?.scrollTo(0, 0);
  }

  /** The help shortcuts. Unlike the answer keys, they work wherever in the view the focus is. */
  function onHelpKey(event: KeyboardEvent) {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || play.outcome || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape") {
      helpState.showReason(undefined);
      focusBoard();
    } else if (pressHelpKey(event.key.toLowerCase(), helpState, markable, onHint)) {
      event.preventDefault();
    }
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === theme.words.format("state-0.key")) answer(0);
    else if (key === theme.words.format("state-1.key")) answer(1);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={root}
      class={play.outcome ? "deduction-view finished" : "deduction-view"}
      style={{ "--columns": play.width, "--rows": play.height }}
      onKeyDown={onHelpKey}
    >
      <Score title={title} play={play} began={feed.began} timer={options?.timer}>
        {options?.actions}
      </Score>
      {options?.news}
      <Board
        width={play.width}
        squares={squares}
        writer={writer}
        chosen={chosen.value}
        spotlight={help.spotlight}
        whatIf={help.whatIf}
        notes={helpState.notes}
        onChoose={choose}
        onOpen={focusAnswers}
        onKeyDown={onKeyDown}
      />
      {!play.outcome && (
        <Answers
          square={square}
          open={open}
          checking={checking}
          refused={refused}
          whatIf={help.doubted && { tap: help.doubted, shown: help.whatIf, toggle: toggleWhatIf }}
          barred={options?.barred}
          participants={participants}
          writer={writer}
          onAnswer={answer}
          onKeyDown={onKeyDown}
        />
      )}
      <div class="side">
        {play.outcome?.solved && <FinishCard outcome={play.outcome}>{next}</FinishCard>}
        {above}
        {!play.outcome && (
          <Toolbar
            helpState={helpState}
            count={help.clues.length + held.length}
            markable={markable}
            hint={play.hint}
            awaitsHint={taps.awaitsHint(play.play)}
            exhausted={play.hint?.step === 3 && elsewhere.length > 0}
            onHint={onHint}
          />
        )}
        <Clues
          clues={help.clues}
          hinted={help.hinted}
          held={held}
          elsewhere={elsewhere}
          participants={participants}
          squares={squares}
          phrases={phrases}
          helpState={helpState}
          solved={play.outcome?.solved ?? false}
          before={
            !play.outcome && (
              <>
                {options?.briefing}{" "}
                <Hint
                  elsewhere={elsewhere}
                  hint={play.hint}
                  awaited={taps.awaitsHint(play.play)}
                  refused={taps.hintRefused.value === play.play}
                  reasons={help.reasons}
                  line={help.line}
                  phrases={phrases}
                  onLine={(index) => helpState.showReason(index)}
                />
              </>
            )
          }
        >
          {below}
        </Clues>
      </div>
      {asking && onHint && !play.outcome && (
        <HintConfirmation step={step + 1} onYes={takeHint} onClose={() => setAsking(false)} />
      )}
      <Announcer feed={feed} writer={writer} participants={participants} />
    </div>
  );
}
