// The live leaderboard of a race: one row for each lane, with a meter that the game supplies.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Bar } from "../generated/wire";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { Icon } from "../ui/Icon";
import { LaneMark } from "./LaneMark";
import { isPacer, leadersAndSelf, useLanes, type Lane } from "./lanes";
import { wordPenalty } from "./penalty";
import { absenceAt, type InRound } from "./round";

const BRIEF_ROWS = 3;
/** Ghosts only fill a race up to four lanes, and none of those is worth a button to unfold. */
const BRIEF_ROWS_WITH_PACERS = 4;

/** How a game shows a racer's progress. */
export interface RaceProgress {
  Meter: FunctionComponent<{ bar: Bar; name: string }>;
  /** The progress as text, for a racer who has not finished. */
  describe: (bar: Bar) => string;
  /** Whether an unfinished racer can be ahead of another. If not, only finishing earns a place. */
  ranksUnfinished: boolean;
}

interface Props extends InRound {
  progress: RaceProgress;
  /** Show only the leaders and this player, until the rest are asked for. */
  brief?: boolean;
  onWatch?: (lane: Lane) => void;
  /** Buttons for the end of the list. */
  children?: ComponentChildren;
}

export function RaceBars(props: Props) {
  const { session, round, brief = false } = props;
  const [expanded, setExpanded] = useState(false);
  const all = useLanes(session, round);
  const rows = all.some(isPacer) ? BRIEF_ROWS_WITH_PACERS : BRIEF_ROWS;
  const collapsible = brief && all.length > rows;
  const shown = collapsible && !expanded ? leadersAndSelf(all, rows) : all;
  return (
    <div class={brief ? "bars brief" : "bars"} data-expanded={expanded || undefined}>
      <ol aria-label={t("race-bars")} tabIndex={expanded ? 0 : undefined}>
        {shown.map((lane) => (
          <Row key={lane.key} {...props} lane={lane} />
        ))}
      </ol>
      {collapsible && (
        <button class="tool" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {t("race-all", { count: all.length })}
        </button>
      )}
      {props.children}
    </div>
  );
}

function labelOf({ kind, label, isOwn }: Lane, brief?: boolean) {
  if (kind === "player" && isOwn) return t("tile-own");
  return brief && isPacer({ kind }) ? t(`pacer-${kind}.short`) : label;
}

/** Why a lane that has not finished is not moving, if it is not. */
function haltOf(props: InRound, { kind, members: [member], bar }: Lane) {
  if (bar.solved_ms !== null) return undefined;
  if (kind === "team") return bar.over ? "out" : undefined;
  return member && absenceAt(props, member.seat);
}

function Row({ session, round, progress, brief, onWatch, lane }: Props & { lane: Lane }) {
  const { kind, label, bar } = lane;
  const halt = haltOf({ session, round }, lane);
  const crew = kind === "team" && lane.members.map(({ name }) => name).join(", ");
  const details = [crew, wordPenalty(bar)].filter(Boolean).join(" · ");
  return (
    <li data-kind={kind} data-own={lane.isOwn || undefined} style={{ "--player-colour": lane.colour }}>
      <span class="bar-place">{lane.place}</span>
      <LaneMark lane={lane} />
      <bdi>{labelOf(lane, brief)}</bdi>
      <progress.Meter bar={bar} name={label} />
      <span class="bar-count">
        {bar.solved_ms !== null && (
          <>
            <Icon name="dim" /> {formatClock(bar.solved_ms)}
          </>
        )}
        {/* A ghost's wrong guesses are not known. */}
        {bar.solved_ms === null && (progress.ranksUnfinished || !isPacer(lane)) && progress.describe(bar)}
        {halt && <small> {t(`standing-${halt}`)}</small>}
      </span>
      {onWatch && lane.play && !lane.isOwn && (
        <button
          class="tool"
          aria-label={t("race-watch", { player: label })}
          title={t("race-watch", { player: label })}
          onClick={() => onWatch(lane)}
        >
          <Icon name="eye" />
        </button>
      )}
      {!brief && details && <small class="bar-details">{details}</small>}
    </li>
  );
}
