// The live leaderboard of a race: one row for each racer, with a meter that the game supplies.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { RaceBar, Seat } from "../generated/wire";
import { formatClock } from "../i18n/clock";
import { t } from "../i18n/locale";
import { memberAt } from "../play/members";
import { Avatar, colourOf } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { isAllTied, leadersAndSelf, rankBars, type RankedBar } from "./race-standings";
import { absenceAt, membersOf, ownSeat, type InRound } from "./round";

const BRIEF_ROWS = 3;

/** How a game shows a racer's progress. */
export interface RaceProgress {
  Meter: FunctionComponent<{ bar: RaceBar; name: string }>;
  /** The progress as text, for a racer who has not finished. */
  describe: (bar: RaceBar) => string;
  /** Whether an unfinished racer can be ahead of another. If not, only finishing earns a place. */
  ranksUnfinished: boolean;
}

interface Props extends InRound {
  progress: RaceProgress;
  /** Show only the leaders and this player, until the rest are asked for. */
  brief?: boolean;
  onWatch?: (seat: Seat) => void;
  /** Buttons for the end of the list. */
  children?: ComponentChildren;
}

export function RaceBars(props: Props) {
  const { session, progress, brief = false } = props;
  const [expanded, setExpanded] = useState(false);
  const all = rankBars(session.pulse.value?.race ?? []);
  const showsPlaces = progress.ranksUnfinished && !isAllTied(all);
  const collapsible = brief && all.length > BRIEF_ROWS;
  const shown = collapsible && !expanded ? leadersAndSelf(all, ownSeat(session), BRIEF_ROWS) : all;
  return (
    <div class={brief ? "bars brief" : "bars"} data-expanded={expanded || undefined}>
      <ol aria-label={t("race-bars")} tabIndex={expanded ? 0 : undefined}>
        {shown.map((bar) => (
          <Row key={bar.seat} {...props} bar={bar} showsPlace={showsPlaces || bar.solved_ms !== null} />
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

function Row({
  session,
  round,
  progress,
  onWatch,
  bar,
  showsPlace,
}: Props & { bar: RankedBar; showsPlace: boolean }) {
  const { seat, place, solved_ms } = bar;
  const member = memberAt(membersOf(session), seat);
  if (!member) return null;
  const isOwn = seat === ownSeat(session);
  const absence = absenceAt({ session, round }, seat);
  return (
    <li data-own={isOwn || undefined} style={{ "--player-colour": colourOf(member) }}>
      <span class="bar-place">{showsPlace && place}</span>
      <Avatar member={member} />
      <bdi>{isOwn ? t("tile-own") : member.name}</bdi>
      <progress.Meter bar={bar} name={member.name} />
      <span class="bar-count">
        {solved_ms === null ? (
          progress.describe(bar)
        ) : (
          <>
            <Icon name="dim" /> {formatClock(solved_ms)}
          </>
        )}
        {solved_ms === null && absence && <small> {t(`standing-${absence}`)}</small>}
      </span>
      {onWatch && !isOwn && (
        <button
          class="tool"
          aria-label={t("race-watch", { player: member.name })}
          title={t("race-watch", { player: member.name })}
          onClick={() => onWatch(seat)}
        >
          <Icon name="eye" />
        </button>
      )}
    </li>
  );
}
