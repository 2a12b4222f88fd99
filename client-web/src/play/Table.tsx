// Everything in front of a player during a play: score, board, clues and the two answers.
import "./table.css";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { setting } from "../browser/settings";
import { useCues } from "../cues/useCues";
import type { Cell, Cells, PlaySnapshot, State } from "../generated/wire";
import { Desk } from "../help/desk";
import { Hint } from "../help/Hint";
import { HintQuestion } from "../help/HintQuestion";
import { pressHelpKey } from "../help/keys";
import { Phrases } from "../help/phrases";
import { Tools } from "../help/Tools";
import { useHelp } from "../help/useHelp";
import { useTheme } from "../themes/current";
import { labelSquares } from "../themes/labels";
import { ClueWriter } from "../wording/clues";
import { Announcer } from "./Announcer";
import { Answers } from "./Answers";
import { Board } from "./Board";
import { Clues } from "./Clues";
import type { Company } from "./company";
import { isForced } from "./engine";
import type { Feed } from "./feed";
import { Finish, Score } from "./Score";
import { isHeld, showSquares } from "./squares";
import type { Taps } from "./taps";

interface Props {
  play: PlaySnapshot;
  feed: Feed;
  taps: Taps;
  title: string;
  company?: Company;
  /** For a page that follows what the player is looking at. */
  desk?: Desk;
  /** Squares to point at while help is pointing at none. */
  pointed?: Cells;
  /** Shown above and below the clues. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** What to offer once the board is solved. */
  next?: ComponentChildren;
  terms?: Terms;
}

/** What a room's round changes about a table. */
export interface Terms {
  hints: boolean;
  /** For a rival's board, whose wins and misses are not this player's. */
  silent?: boolean;
  /** Why no answer may be given now. It takes the place of the two answers. */
  barred?: ComponentChildren;
  /** Takes the place of the stopwatch. */
  timer?: ComponentChildren;
  /** At the end of the score's line. */
  actions?: ComponentChildren;
  /** At the head of the clues, and scrolled with them. */
  briefing?: ComponentChildren;
  /** Laid over the page, so that nothing moves. */
  news?: ComponentChildren;
}

export function Table(props: Props) {
  const { play, feed, taps, title, company, desk: given, pointed, above, below, next, terms } = props;
  const theme = useTheme();
  const desk = useMemo(() => given ?? new Desk(play.play, () => localStorage), [given, play.play]);
  const { chosen } = desk;
  const table = useRef<HTMLDivElement>(null);
  const labels = useMemo(() => labelSquares(theme, play), [theme, play.play]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);
  const phrases = new Phrases(writer, theme.words, labels, play.width);

  const squares = showSquares(play, labels, taps.unanswered.value, company);
  const square = chosen.value === undefined ? undefined : squares[chosen.value];
  const checking = taps.checking(play.play);
  const refused = taps.refused.value?.tap.play === play.play ? taps.refused.value : undefined;
  const missed = refused?.code === "not_forced" ? refused.tap : undefined;
  // After a mistake the square must be chosen again, so that a double click cannot make a second one.
  const open =
    square !== undefined &&
    square.state === undefined &&
    !checking &&
    !terms?.barred &&
    missed?.cell !== square.cell;
  const markable = square?.state === undefined ? square?.cell : undefined;
  const help = useHelp(play, desk, phrases, missed, pointed);
  const held = play.revealed
    .map(({ cell }) => squares[cell])
    .filter(isHeld)
    .reverse();
  const elsewhere = held.filter(({ cell }) => help.elsewhere.includes(cell));
  const onHint = terms?.hints === false ? undefined : hint;
  const doubt = () => (desk.doubted.value = help.whatIf ? undefined : missed?.id);
  const step = play.hint?.step ?? 0;
  const [asking, setAsking] = useState(false);
  useCues(terms?.silent ? undefined : feed.latest, (event) =>
    "cell" in event ? table.current?.querySelectorAll(".tile")[event.cell] : undefined,
  );

  function choose(cell: Cell) {
    chosen.value = cell;
    taps.refused.value = undefined;
  }

  function focusBoard() {
    table.current?.querySelector<HTMLElement>('.tile[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function focusAnswers() {
    if (!square || square.state !== undefined) return;
    choose(square.cell);
    table.current?.querySelector<HTMLElement>(".answer")?.focus();
  }

  function answer(state: State) {
    if (!open) return;
    taps.make({ play: play.play, cell: square.cell, state, forced: isForced(play, square.cell, state) });
    desk.picked.value = undefined;
    desk.narrowed.value = false;
    focusBoard();
  }

  function hint() {
    if (setting("hints") === "asked" && step < 3 && !taps.awaitsHint(play.play)) setAsking(true);
    else takeHint();
  }

  /** Takes the next step of a hint. After the last, it opens and folds the reasons. */
  function takeHint() {
    if (step < 3) taps.askHint(play.play);
    desk.line.value = step >= 2 && help.line === undefined ? 0 : undefined;
    desk.picked.value = desk.doubted.value = undefined;
    table.current?.querySelector(".clues")?.scrollTo(0, 0);
  }

  function showLine(line: number) {
    desk.line.value = line;
    desk.picked.value = desk.doubted.value = undefined;
  }

  /** Unlike the keys that answer, these work wherever in the table the focus is. */
  function onHelpKey(event: KeyboardEvent) {
    const typing = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (typing || play.outcome || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape") {
      desk.picked.value = desk.doubted.value = desk.line.value = undefined;
      focusBoard();
    } else if (pressHelpKey(event.key.toLowerCase(), desk, markable, onHint)) {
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
      ref={table}
      class={play.outcome ? "table finished" : "table"}
      style={{ "--columns": play.width, "--rows": play.height }}
      onKeyDown={onHelpKey}
    >
      <Score title={title} play={play} began={feed.began} timer={terms?.timer}>
        {terms?.actions}
      </Score>
      {terms?.news}
      <Board
        width={play.width}
        squares={squares}
        writer={writer}
        chosen={chosen.value}
        spotlight={help.spotlight}
        whatIf={help.whatIf}
        notes={desk.notes}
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
          doubt={help.canDoubt ? { shown: help.whatIf, toggle: doubt } : undefined}
          barred={terms?.barred}
          company={company}
          writer={writer}
          onAnswer={answer}
          onKeyDown={onKeyDown}
        />
      )}
      <div class="side">
        {play.outcome?.solved && <Finish outcome={play.outcome}>{next}</Finish>}
        {above}
        {!play.outcome && (
          <Tools
            desk={desk}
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
          company={company}
          squares={squares}
          phrases={phrases}
          desk={desk}
          solved={play.outcome?.solved ?? false}
          before={
            !play.outcome && (
              <>
                {terms?.briefing}{" "}
                <Hint
                  elsewhere={elsewhere}
                  hint={play.hint}
                  awaited={taps.awaitsHint(play.play)}
                  refused={taps.hintRefused.value === play.play}
                  reasons={help.reasons}
                  line={help.line}
                  phrases={phrases}
                  onLine={showLine}
                />
              </>
            )
          }
        >
          {below}
        </Clues>
      </div>
      {asking && onHint && !play.outcome && (
        <HintQuestion step={step + 1} onYes={takeHint} onClose={() => setAsking(false)} />
      )}
      <Announcer feed={feed} writer={writer} company={company} />
    </div>
  );
}
