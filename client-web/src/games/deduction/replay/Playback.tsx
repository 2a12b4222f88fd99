// Plays, steps and scrubs through a replay on the real board. It opens on the last step, where the board is whole.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Cell, Member, PlayId, Replay } from "../../../generated/wire";
import { formatClock } from "../../../i18n/clock";
import { t } from "../../../i18n/locale";
import { memberAt } from "../../../play/members";
import { useTheme } from "../../../themes/current";
import { labelSquares } from "../../../themes/labels";
import { Avatar } from "../../../ui/Avatar";
import { Icon } from "../../../ui/Icon";
import { Notes } from "../help/notes";
import { listClues } from "../state/clue-list";
import { showSquares } from "../state/squares";
import { Board } from "../view/Board";
import { ClueSource } from "../view/ClueRows";
import { ClueWriter } from "../wording/clue-writer";
import { MarkedText } from "../wording/MarkedText";
import { stripMarks } from "../wording/marks";
import { revealedAfter, stepsOf } from "./moments";

/** Playback has a fixed pace, since real time is mostly people thinking. */
const MOMENT_MS = 1_100;

interface Props {
  play: PlayId;
  replay: Replay;
  members: readonly Member[];
}

export function Playback({ play, replay, members }: Props) {
  const theme = useTheme();
  const labels = useMemo(() => labelSquares(theme, replay), [theme, replay]);
  const writer = useMemo(() => new ClueWriter(theme.words, labels), [theme, labels]);
  const noNotes = useMemo(() => new Notes("", undefined), []);
  const last = stepsOf(replay);
  const [count, setCount] = useState(last);
  const [started, setStarted] = useState(false);
  const [chosen, choose] = useState<Cell | undefined>(undefined);
  const running = started && count < last;
  useEffect(() => {
    if (!running) return;
    const next = setTimeout(() => setCount(count + 1), MOMENT_MS);
    return () => clearTimeout(next);
  }, [running, count]);

  function goTo(to: number) {
    setStarted(false);
    setCount(Math.max(0, Math.min(last, to)));
  }

  function toggle() {
    if (count === last) setCount(0);
    setStarted(!running);
  }

  const revealed = revealedAfter(replay, count);
  const squares = showSquares({ play, revealed }, labels, [], { members });
  const moment = replay.moments[count - 1];
  const member = memberAt(members, moment?.seat);
  const square = moment && "cell" in moment ? squares[moment.cell] : undefined;
  const caption = moment
    ? t(`moment-${moment.kind}`, {
        player: member?.name ?? t("moment-someone"),
        name: square?.name ?? "",
        state: square?.state === undefined ? "" : stripMarks(writer.state(square.cell, square.state)),
      })
    : t(count === 0 ? "moment-start" : "moment-solution");
  return (
    <>
      <div class="replay-board" style={{ "--columns": replay.width, "--rows": replay.height }}>
        <Board
          width={replay.width}
          squares={squares}
          writer={writer}
          chosen={chosen}
          missed={moment?.kind === "mistake" ? moment.cell : undefined}
          spotlight={{ pointed: square && [square.cell] }}
          notes={noNotes}
          onChoose={choose}
        />
      </div>
      <div class="replay-controls">
        <button class="tool urged" aria-label={t(running ? "replay-pause" : "replay-play")} onClick={toggle}>
          <Icon name={running ? "pause" : "play"} />
        </button>
        <button
          class="tool"
          aria-label={t("replay-previous")}
          data-repeatable
          aria-disabled={count === 0}
          onClick={() => goTo(count - 1)}
        >
          <Icon name="previous" />
        </button>
        <input
          type="range"
          max={last}
          value={count}
          aria-label={t("replay-moment")}
          aria-valuetext={t("replay-position", { count, last })}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <button
          class="tool"
          aria-label={t("replay-next")}
          data-repeatable
          aria-disabled={count === last}
          onClick={() => goTo(count + 1)}
        >
          <Icon name="next" />
        </button>
      </div>
      <p class="replay-caption" role="status" data-kind={moment?.kind}>
        <b>{formatClock(moment?.at_ms ?? (count === 0 ? 0 : replay.outcome.elapsed_ms))}</b>{" "}
        {member && <Avatar member={member} />} <span>{caption}</span>
      </p>
      <ol class="clue-list" aria-label={t("clues")} tabIndex={0}>
        {listClues({ ...replay, revealed }, [])
          .sort((a, b) => Number(b.from === (chosen ?? -1)) - Number(a.from === (chosen ?? -1)))
          .map(({ key, from, says }) => {
            const source = from === undefined ? undefined : squares[from];
            return (
              <li
                key={key}
                class="clue"
                aria-current={!!source && from === chosen}
                data-newest={(source && source === square) || undefined}
              >
                <div class="clue-text">
                  <ClueSource square={source} />
                  <MarkedText text={writer.clue(says, from)} />
                </div>
              </li>
            );
          })}
      </ol>
    </>
  );
}
