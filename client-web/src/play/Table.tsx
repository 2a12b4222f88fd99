// Everything in front of a player during a play: score, board, clues and the two answers.
import "./table.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Cell, PlaySnapshot, State } from "../generated/wire";
import { useTheme } from "../themes/current";
import { labelSquares } from "../themes/labels";
import { ClueWriter } from "../wording/clues";
import { Announcer } from "./Announcer";
import { Answers } from "./Answers";
import { Board } from "./Board";
import { Clues } from "./Clues";
import { isForced } from "./engine";
import type { Feed } from "./feed";
import { Finish, Score } from "./Score";
import { showSquares, type Company } from "./squares";
import type { Taps } from "./taps";

interface Props {
  play: PlaySnapshot;
  feed: Feed;
  taps: Taps;
  title: string;
  company?: Company;
  /** Shown above and below the clues. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** What to offer once the board is solved. */
  next: ComponentChildren;
}

export function Table({ play, feed, taps, title, company, above, below, next }: Props) {
  const theme = useTheme();
  const chosen = useSignal<Cell | undefined>(undefined);
  const table = useRef<HTMLDivElement>(null);
  const labels = useMemo(() => labelSquares(theme, play), [theme, play.play]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);

  const squares = showSquares(play, labels, taps.unanswered.value, company);
  const square = chosen.value === undefined ? undefined : squares[chosen.value];
  const checking = taps.checking(play.play);
  const refused = taps.refused.value?.tap.play === play.play ? taps.refused.value : undefined;
  const missed = refused?.code === "not_forced" ? refused.tap : undefined;
  // After a mistake the square must be chosen again, so that a double click cannot make a second one.
  const open =
    square !== undefined && square.state === undefined && !checking && missed?.cell !== square.cell;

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
    focusBoard();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "escape") focusBoard();
    else if (key === theme.words.say("state-0.key")) answer(0);
    else if (key === theme.words.say("state-1.key")) answer(1);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={table}
      class={play.outcome ? "table finished" : "table"}
      style={{ "--columns": play.width, "--rows": play.height }}
    >
      <Score title={title} play={play} began={feed.began} />
      <Board
        width={play.width}
        squares={squares}
        writer={writer}
        chosen={chosen.value}
        missed={missed?.cell}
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
          writer={writer}
          onAnswer={answer}
          onKeyDown={onKeyDown}
        />
      )}
      <div class="side">
        {play.outcome && <Finish outcome={play.outcome}>{next}</Finish>}
        {above}
        <Clues play={play} squares={squares} writer={writer} chosen={chosen.value}>
          {below}
        </Clues>
      </div>
      <Announcer event={feed.latest.value} writer={writer} company={company} />
    </div>
  );
}
