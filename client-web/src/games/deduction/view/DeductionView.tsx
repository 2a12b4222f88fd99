// The whole screen of a deduction play: score, board, answers, help tools and clues.
import "./deduction-view.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { setting } from "../../../browser/settings";
import type { Cell, Cells, PlaySnapshot } from "../../../generated/wire";
import { useCues } from "../../../play/useCues";
import { useTheme } from "../../../themes/current";
import { labelSquares, storyOf } from "../../../themes/labels";
import { HelpPhrases } from "../help/help-phrases";
import { HelpState } from "../help/help-state";
import { Hint } from "../help/Hint";
import { HintConfirmation } from "../help/HintConfirmation";
import { isShortcut, pressHelpKey } from "../help/keys";
import { Toolbar } from "../help/Toolbar";
import { useHelp } from "../help/useHelp";
import { WhatIfNotice } from "../help/WhatIf";
import type { DeductionFeed } from "../state/feed";
import type { Participants } from "../state/participants";
import { isHeld, showSquares } from "../state/squares";
import type { Taps } from "../state/taps";
import { ClueWriter } from "../wording/clue-writer";
import { Announcer } from "./Announcer";
import { Answers } from "./Answers";
import { Board } from "./Board";
import { Clues } from "./Clues";
import { FinishCard } from "./FinishCard";
import { Remark } from "./Remark";
import { Score } from "./Score";
import { TalkButton } from "./TalkButton";
import { TapNotice } from "./TapNotice";
import { useAnswering } from "./useAnswering";
import { useFocusKeeper } from "./useFocusKeeper";

interface Props {
  play: PlaySnapshot;
  feed: DeductionFeed;
  taps: Taps;
  /** What is being played, such as "Daily" or a room's round. It stands under the board's own title. */
  occasion: string;
  participants?: Participants;
  /** Given by a parent that needs to observe it. Otherwise the view makes its own. */
  helpState?: HelpState;
  /** Squares to point at while the help tools point at none. */
  pointed?: Cells;
  /** Shown between the board and the tools. */
  above?: ComponentChildren;
  /** Shown with the notices, over the clues. */
  note?: ComponentChildren;
  /** Shown after the clues. */
  aside?: ComponentChildren;
  /** What to offer once the board is solved. */
  next?: ComponentChildren;
  options?: RoundOptions;
}

/** What a room's round changes about the view. */
export interface RoundOptions {
  hints: boolean;
  /** What each step of a hint costs in a race: for the button, and for the question before the first. */
  hintCost?: { brief: string; sentence: string };
  /** What is being added to the time. */
  penalty?: string;
  /** No sounds or shakes: for a rival's board, whose wins and mistakes are not this player's. */
  silent?: boolean;
  /** Why no answer may be given now. */
  barred?: ComponentChildren;
  /** Takes the place of the stopwatch. */
  timer?: ComponentChildren;
  /** Shown after the live clues, and scrolled with them. */
  briefing?: ComponentChildren;
  /** A toast, laid over the page so that nothing moves. */
  news?: ComponentChildren;
}

export function DeductionView(props: Props) {
  const { play, feed, taps, occasion, participants, helpState: given, pointed, options } = props;
  const theme = useTheme();
  const helpState = useMemo(() => given ?? new HelpState(play.play, () => localStorage), [given, play.play]);
  const root = useRef<HTMLDivElement>(null);
  const onFocusIn = useFocusKeeper(root);
  const labels = useMemo(() => labelSquares(theme, play), [theme, play.play, play.names]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);
  const phrases = new HelpPhrases(writer, theme.words, labels, play.width);
  const { title, story } = storyOf(theme, play);

  const squares = showSquares(play, labels, taps.pending.value, participants);
  const answering = useAnswering({ play, taps, squares, helpState, barred: !!options?.barred, root });
  const { square } = answering;
  const markable = square?.state === undefined ? square?.cell : undefined;
  const help = useHelp(play, helpState, phrases, answering.missed, pointed);
  const held = play.revealed
    .map(({ cell }) => squares[cell])
    .filter(isHeld)
    .reverse();
  const elsewhere = held.filter(({ cell }) => help.elsewhere.includes(cell));
  const onHint = options?.hints === false ? undefined : hint;
  const step = play.hint?.step ?? 0;
  const [asking, setAsking] = useState(false);
  const untouched = !play.outcome && play.revealed.every(({ seat }) => seat === null);
  useCues(options?.silent ? undefined : feed.latest, (event) =>
    "cell" in event ? root.current?.querySelectorAll(".tile")[event.cell] : undefined,
  );

  function hint() {
    const asksFirst = setting("hints") === "asked" || (!!options?.hintCost && play.hints_used === 0);
    if (asksFirst && step < 3 && !taps.awaitsHint(play.play)) setAsking(true);
    else takeHint();
  }

  /** Takes the next step of a hint. After the last, it expands and collapses the reasons. */
  function takeHint() {
    if (step < 3) taps.askHint(play.play);
    answering.dismiss();
    helpState.supposing.value = false;
    helpState.showReason(step >= 2 && help.line === undefined ? 0 : undefined);
    root.current?.querySelector(".clues")?.scrollTo(0, 0);
  }

  /** The help shortcuts. Unlike the answer keys, they work wherever in the view the focus is. */
  function onHelpKey(event: KeyboardEvent) {
    if (play.outcome || !isShortcut(event)) return;
    if (event.key === "Escape") {
      helpState.showReason(undefined);
      helpState.supposing.value = false;
      answering.close();
    } else if (
      pressHelpKey(event.key.toLowerCase(), helpState, { markable, supposed: help.supposed, hint: onHint })
    ) {
      event.preventDefault();
    }
  }

  const remark = <Remark squares={squares} chosen={square} latest={play.revealed.at(-1)?.cell} />;
  const hasOwnLines = play.revealed.some(({ line }) => line);
  const hasLiveClue = (cell: Cell) =>
    !play.outcome && help.clues.some((clue) => clue.from === cell && !helpState.notes.isDimmed(clue));

  return (
    <div
      ref={root}
      class={play.outcome ? "deduction-view finished" : "deduction-view"}
      style={{ "--columns": play.width, "--rows": play.height }}
      onKeyDown={onHelpKey}
      onClick={answering.onClick}
      onFocusIn={onFocusIn}
    >
      <Score
        title={title}
        occasion={occasion}
        play={play}
        began={feed.began}
        timer={options?.timer}
        penalty={options?.penalty}
      />
      {options?.news}
      <div class="board-area">
        <Board
          width={play.width}
          squares={squares}
          writer={writer}
          chosen={square?.cell}
          spotlight={help.spotlight}
          fiction={help.fiction}
          notes={helpState.notes}
          hasLiveClue={hasLiveClue}
          onChoose={answering.choose}
          onPress={answering.press}
          onOpen={answering.enter}
          onKeyDown={answering.onKeyDown}
        />
        {square && answering.offered && (
          <Answers
            square={square}
            onAnswer={answering.answer}
            onClose={answering.close}
            onKeyDown={answering.onKeyDown}
          />
        )}
      </div>
      <div class="side">
        {play.outcome?.solved && <FinishCard outcome={play.outcome}>{props.next}</FinishCard>}
        {props.above}
        {!play.outcome && (
          <>
            <Toolbar
              helpState={helpState}
              markable={markable}
              supposed={help.supposed}
              hint={play.hint}
              awaitsHint={taps.awaitsHint(play.play)}
              exhausted={play.hint?.step === 3 && elsewhere.length > 0}
              onHint={onHint}
              hintCost={options?.hintCost?.brief}
            >
              <TalkButton square={square} talk={participants?.talk} />
            </Toolbar>
            <div class="notices">
              {options?.barred && <div class="barred">{options.barred}</div>}
              <TapNotice
                checking={answering.checking}
                refused={answering.refused}
                doubted={help.doubted}
                helpState={helpState}
                split={participants?.split}
                writer={writer}
              />
              <WhatIfNotice helpState={helpState} supposed={help.supposed} phrases={phrases} />
              {props.note}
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
            </div>
          </>
        )}
        <Clues
          clues={help.clues}
          hinted={help.hinted}
          held={held}
          elsewhere={elsewhere}
          supposed={help.supposed}
          participants={participants}
          squares={squares}
          phrases={phrases}
          helpState={helpState}
          solved={play.outcome?.solved ?? false}
          before={untouched && story && !play.story && <p class="opening-line">{story}</p>}
          after={
            <>
              {hasOwnLines && remark}
              {untouched && play.story && (
                <p class="opening-line" dir="auto">
                  {play.story}
                </p>
              )}
              {props.aside}
            </>
          }
        >
          {!play.outcome && options?.briefing}
          {!hasOwnLines && remark}
          {untouched && !options?.barred && !options?.briefing && (
            <p class="prompt">{theme.words.format("prompt")}</p>
          )}
        </Clues>
      </div>
      {asking && onHint && !play.outcome && (
        <HintConfirmation
          step={step + 1}
          cost={options?.hintCost?.sentence}
          onYes={takeHint}
          onClose={() => setAsking(false)}
        />
      )}
      <Announcer feed={feed} squares={squares} writer={writer} participants={participants} />
    </div>
  );
}
