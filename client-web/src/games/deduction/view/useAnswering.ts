// Choosing a square and answering it, by pointer or by key. A tap starts here, in `answer`.
// While the player is supposing, the same gestures pencil a state instead, and nothing is sent.
import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Cell, PlaySnapshot, State } from "../../../generated/wire";
import { useTheme } from "../../../themes/current";
import type { HelpState } from "../help/help-state";
import { isShortcut } from "../help/keys";
import { isForced } from "../state/engine";
import { STATES, type ShownSquare } from "../state/squares";
import type { Taps } from "../state/taps";

interface Table {
  play: PlaySnapshot;
  taps: Taps;
  squares: readonly ShownSquare[];
  helpState: HelpState;
  /** Whether this player may give no answer now. */
  barred: boolean;
  root: RefObject<HTMLElement | null>;
}

export function useAnswering({ play, taps, squares, helpState, barred, root }: Table) {
  const { words } = useTheme();
  const { chosen, supposing, notes } = helpState;
  /** The answers cover part of the board, so they can be put away while their square stays chosen. */
  const dismissed = useSignal(false);
  const [entries, setEntries] = useState(0);
  useLayoutEffect(() => {
    if (entries > 0) root.current?.querySelector<HTMLElement>(".answer")?.focus();
  }, [entries]);

  const square = chosen.value === undefined ? undefined : squares[chosen.value];
  const isHidden = (cell: Cell) => !play.outcome && squares[cell]?.state === undefined;
  const checking = taps.checking(play.play);
  const refused = taps.refused.value?.tap.play === play.play ? taps.refused.value : undefined;
  const missed = refused?.code === "not_forced" ? refused.tap : undefined;
  // After a mistake the square must be chosen again, so that a double click cannot make a second one.
  const open = !!square && isHidden(square.cell) && !checking && !barred && missed?.cell !== square.cell;

  function choose(cell: Cell) {
    chosen.value = cell;
    // Answers that came by themselves, when a wait ended, could take a tap that was meant for a square.
    dismissed.value = barred || !!checking;
    taps.refused.value = undefined;
    helpState.disprovedTap.value = undefined;
  }

  /** A click on a square. */
  function press(cell: Cell) {
    choose(cell);
    if (supposing.value && isHidden(cell)) notes.supposeNext(cell);
  }

  /** Enter or Space on the chosen square. */
  function enter() {
    if (!square) return;
    press(square.cell);
    setEntries(entries + 1);
  }

  const dismiss = () => void (dismissed.value = true);

  /** Puts the answers away, and gives the focus back to the board. */
  function close() {
    root.current?.querySelector<HTMLElement>('.tile[tabindex="0"]')?.focus({ preventScroll: true });
    dismiss();
  }

  function answer(state: State) {
    if (!open) return;
    taps.make({ play: play.play, cell: square.cell, state, forced: isForced(play, square.cell, state) });
    helpState.inspectedClue.value = undefined;
    helpState.disprovedTap.value = undefined;
    helpState.narrowed.value = false;
    close();
  }

  function onKeyDown(event: KeyboardEvent) {
    // Enter, held on a square, would go on to press the first answer.
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    const state = STATES.find((state) => event.key.toLowerCase() === words.format(`state-${state}.key`));
    if (state === undefined || !isShortcut(event)) return;
    event.preventDefault();
    if (!supposing.value) answer(state);
    else if (square && isHidden(square.cell)) notes.toggleSupposed(square.cell, state);
  }

  function onClick({ target }: MouseEvent) {
    if (target instanceof Element && !target.closest(".tile, .answers")) dismiss();
  }

  return {
    square,
    checking,
    refused,
    missed,
    /** Whether the two answers show at the chosen square. */
    offered: open && !dismissed.value && !supposing.value,
    choose,
    press,
    enter,
    answer,
    dismiss,
    close,
    onKeyDown,
    onClick,
  };
}
