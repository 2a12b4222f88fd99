// Derives what the help tools show from the play and the help state, and picks the board's spotlight.
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { onStorageChange } from "../../../browser/storage";
import type { Cell, Cells, PlaySnapshot, State } from "../../../generated/wire";
import { clueKey, listClues } from "../state/clue-list";
import { counterExample, explain, inspect } from "../state/engine";
import type { Tap } from "../state/taps";
import type { HelpPhrases } from "./help-phrases";
import type { HelpState } from "./help-state";
import { wordReasons } from "./reasons";
import { lightCounts, type Fiction, type Spotlight } from "./spotlight";

/**
 * `missed` is a tap that the server has just counted as a mistake.
 * Only such a tap gets a counter-example, then and when its square is chosen again.
 */
export function useHelp(
  play: PlaySnapshot,
  helpState: HelpState,
  phrases: HelpPhrases,
  missed?: Tap,
  suggested: Cells = [],
) {
  const { hint, revealed } = play;
  const clues = useMemo(() => listClues(play, inspect(play)), [revealed]);
  /** The squares whose clues the hint names but another player holds. */
  const elsewhere = revealed
    .filter(({ cell, clue }) => !clue && hint?.clues.some((id) => "cell" in id && id.cell === cell))
    .map(({ cell }) => cell);
  const lines = useMemo(
    () =>
      hint && hint.cell !== null && hint.state !== null && elsewhere.length === 0
        ? explain(play, hint.clues, hint.cell, hint.state)
        : [],
    [hint, revealed],
  );
  const { notes, chosen } = helpState;
  useEffect(() => onStorageChange(() => notes.refresh()), [notes]);
  useLayoutEffect(() => {
    if (missed) notes.addMistake(missed, revealed.length);
  }, [missed]);
  const isRevealed = (cell?: Cell) => revealed.some((square) => square.cell === cell);
  const hidden = isRevealed(chosen.value) || helpState.supposing.value ? undefined : chosen.value;
  const doubted = missed ?? (hidden === undefined ? undefined : notes.mistakeOn(hidden, revealed.length));
  const otherBoard = useMemo(() => doubted && imagine(play, doubted), [doubted?.id, revealed]);
  // Collapse the reasons when a hint ends,
  // or another player's next hint would open them and shift the board mid-tap.
  useEffect(() => {
    if (!hint) helpState.reasonIndex.value = undefined;
  }, [hint]);

  const reasons = wordReasons(lines, play, phrases);
  const line =
    helpState.reasonIndex.value === undefined || reasons.length === 0
      ? undefined
      : Math.min(helpState.reasonIndex.value, reasons.length - 1);
  const disproof = doubted && helpState.disprovedTap.value === doubted.id ? otherBoard : undefined;
  const supposed = new Map([...notes.supposed].filter(([cell]) => !play.outcome && !isRevealed(cell)));
  const hinted = clues.filter(({ key }) => hint?.clues.some((id) => clueKey(id) === key));
  const inspectedClue = clues.find(({ key }) => key === helpState.inspectedClue.value);

  function spotlight(): Spotlight {
    const inspected =
      inspectedClue?.inspection && lightCounts(inspectedClue.says, inspectedClue.inspection.counts);
    if (doubted && disproof) return { ...inspected, pointed: [doubted.cell], imagined: disproof };
    const pointed = hint && hint.cell !== null ? [hint.cell] : suggested;
    if (inspected) return { ...inspected, pointed };
    return (line === undefined ? undefined : reasons[line]?.spotlight) ?? { pointed };
  }

  function fiction(): Fiction | undefined {
    if (disproof) return "counter-example";
    return helpState.supposing.value && !play.outcome ? "what-if" : undefined;
  }

  return {
    clues,
    hinted,
    elsewhere,
    reasons,
    line,
    /** The mistake whose counter-example can be shown. */
    doubted: otherBoard && doubted,
    supposed,
    fiction: fiction(),
    spotlight: { ...spotlight(), supposed },
  };
}

function imagine(play: PlaySnapshot, { cell, state }: Tap): Map<Cell, State> | undefined {
  const ones = counterExample(play, cell, state);
  return ones && new Map(play.tags.map((_, cell) => [cell, ones.includes(cell) ? 1 : 0]));
}
