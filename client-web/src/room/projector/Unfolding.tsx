// A board that reveals itself square by square, in the order that it was solved.
import { useEffect, useMemo, useState } from "preact/hooks";
import { setting, systemReducesMotion } from "../../browser/settings";
import { Notes } from "../../games/deduction/help/notes";
import { revealedAfter, stepsOf } from "../../games/deduction/replay/moments";
import { showSquares } from "../../games/deduction/state/squares";
import { Board } from "../../games/deduction/view/Board";
import { ClueWriter } from "../../games/deduction/wording/clue-writer";
import { stripMarks } from "../../games/deduction/wording/marks";
import type { Cell, Member, PlayId, Replay } from "../../generated/wire";
import { t } from "../../i18n/locale";
import { memberAt } from "../../play/members";
import { useTheme } from "../../themes/current";
import { labelSquares } from "../../themes/labels";
import { Icon } from "../../ui/Icon";

const SQUARE_MS = 900;
/** The podium has the screen to itself for about this long: see result.css. */
const CEREMONY_MS = 3_200;

interface Props {
  play: PlayId;
  replay: Replay;
  members: readonly Member[];
}

export function Unfolding({ play, replay, members }: Props) {
  const theme = useTheme();
  const labels = useMemo(() => labelSquares(theme, replay), [theme, replay]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);
  const noNotes = useMemo(() => new Notes("", undefined), []);
  const inOrder = useMemo(() => revealedAfter(replay, stepsOf(replay)), [replay]);
  const isStill = setting("motion") === "reduced" || systemReducesMotion();
  const [count, setCount] = useState(isStill ? inOrder.length : replay.initial.length);
  const [chosen, choose] = useState<Cell | undefined>(undefined);
  const [beginsAt] = useState(Date.now() + (isStill ? 0 : CEREMONY_MS));
  const isWhole = count >= inOrder.length;
  useEffect(() => {
    if (isWhole) return;
    const next = setTimeout(() => setCount(count + 1), Math.max(SQUARE_MS, beginsAt - Date.now()));
    return () => clearTimeout(next);
  }, [count]);

  // Avatars on the tiles would hide their pictures.
  const revealed = inOrder.slice(0, count).map((square) => ({ ...square, seat: null }));
  const squares = showSquares({ play, revealed }, labels, []);
  const latest = isWhole ? undefined : inOrder[count - 1];
  const square = latest && squares[latest.cell];
  const player = memberAt(members, latest?.seat)?.name;
  const caption =
    square?.state === undefined || player === undefined
      ? t("stage-solution")
      : t("moment-revealed", {
          player,
          name: square.name,
          state: stripMarks(writer.state(square.cell, square.state)),
        });
  return (
    <>
      <div class="unfolding" style={{ "--columns": replay.width, "--rows": replay.height }}>
        <Board
          width={replay.width}
          squares={squares}
          writer={writer}
          chosen={chosen}
          spotlight={{ pointed: square && [square.cell] }}
          notes={noNotes}
          onChoose={choose}
        />
      </div>
      <div class="unfolding-caption">
        <p>{caption}</p>
        <button
          class="tool"
          aria-label={t(isWhole ? "replay-play" : "stage-solution.skip")}
          onClick={() => setCount(isWhole ? replay.initial.length : inOrder.length)}
        >
          <Icon name={isWhole ? "play" : "next"} />
        </button>
      </div>
    </>
  );
}
