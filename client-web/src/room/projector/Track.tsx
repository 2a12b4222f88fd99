// A race as a track. Only progress is shown, never anything of a board.
import "./track.css";
import { ROOM_GAMES } from "../../games/room-registry";
import type { Bar, Round } from "../../generated/wire";
import { formatClock } from "../../i18n/clock";
import { t } from "../../i18n/locale";
import { isPacer, useLanes, type Lane } from "../../multiplayer/lanes";
import type { RaceProgress } from "../../multiplayer/RaceBars";
import type { InRoom } from "../../multiplayer/room-session";
import { absenceAt } from "../../multiplayer/round";
import { Icon } from "../../ui/Icon";
import { useNow } from "../../ui/useNow";
import { rowLimit } from "../class/discretion";
import { Crew, Face } from "./Faces";
import { roundName, roundNumber } from "./titles";

type Props = InRoom & { round: Round };

/** With more lanes than this, only the leaders keep one, and the rest run as a pack. */
const MOST_LANES = 16;
const LEADERS = 8;
/** As in track.css. */
const PACK_ROWS = 4;
/** Up to this many lanes have room for a second line: a long name's, or a team's members. */
const ROOMY_LANES = 6;
/** The share of the track that a wrong guess covers, and the most that all of them do. */
const GUESS_STRIDE = 0.1;
const GUESSES_REACH = 0.8;
const HURRY_MS = 30_000;

const hasFinished = ({ bar }: Lane) => bar.solved_ms !== null;

/** How far along the track a play is, from 0 to 1. A game without partial progress moves by its guesses. */
function distanceOf(bar: Bar, progress: RaceProgress): number {
  if (bar.solved_ms !== null) return 1;
  if (progress.ranksUnfinished) return bar.done / Math.max(1, bar.total);
  return Math.min(GUESSES_REACH, bar.mistakes * GUESS_STRIDE);
}

/** For lanes that have no ranking yet, so that the track leads with those who are moving. */
function byDistance(lanes: readonly Lane[], progress: RaceProgress): Lane[] {
  const lead = (lane: Lane) => (lane.bar.over && !hasFinished(lane) ? -1 : distanceOf(lane.bar, progress));
  return [...lanes].sort((one, other) => lead(other) - lead(one));
}

/** Moving an element in the document would cancel its transition, so only styles follow the ranking. */
const inFixedOrder = <Item extends { lane: Lane }>(items: Item[]) =>
  items.sort((one, other) => one.lane.key.localeCompare(other.lane.key));

export function Track(props: Props) {
  const { session, room, round } = props;
  const progress = ROOM_GAMES[room.game].raceProgress;
  const ranked = useLanes(session, round);
  const lanes = progress.ranksUnfinished ? ranked : byDistance(ranked, progress);
  const isTopFive = room.settings.top_five;
  const roomFor = lanes.length > MOST_LANES ? LEADERS : MOST_LANES;
  const leaders = lanes.slice(0, Math.min(roomFor, rowLimit(room)));
  const rest = lanes.slice(leaders.length);
  const people = lanes.filter((lane) => !isPacer(lane));
  return (
    <div class="stage race-stage">
      <header>
        <h1>
          <small>{roundNumber(room, round)}</small> {roundName(room, round)}
        </h1>
        <Clock {...props} />
        <p class="finishers">
          <b>
            {people.filter(hasFinished).length}/{people.length}
          </b>{" "}
          {t(`stage-finished.${room.game}`)}
        </p>
      </header>
      <div class="track">
        <ol aria-label={t("race-bars")} style={{ "--lanes": leaders.length }}>
          {inFixedOrder(leaders.map((lane, rank) => ({ lane, rank }))).map(({ lane, rank }) => (
            <LaneRow
              key={lane.key}
              {...props}
              lane={lane}
              rank={rank}
              progress={progress}
              isRoomy={leaders.length <= ROOMY_LANES}
            />
          ))}
        </ol>
        {rest.length > 0 && !isTopFive && <Pack lanes={rest} progress={progress} />}
      </div>
      {rest.length > 0 && isTopFive && (
        <div class="track-others">
          <p>{t(`stage-others.${round.teams ? "teams" : "racers"}`, { count: rest.length })}</p>
          {progress.ranksUnfinished && <Together lanes={people} progress={progress} />}
        </div>
      )}
    </div>
  );
}

function Clock({ session, round: { ends_in_ms, elapsed_ms } }: Props) {
  const since = useNow() - session.snapshotAt.value;
  const left = ends_in_ms === null ? undefined : Math.ceil((ends_in_ms - since) / 1000) * 1000;
  return (
    <p class="stage-clock" role="timer" data-hurry={(left !== undefined && left <= HURRY_MS) || undefined}>
      <b>{formatClock(left ?? (elapsed_ms ?? 0) + since)}</b> {left !== undefined && t("stage-left")}
    </p>
  );
}

interface RowProps extends Props {
  lane: Lane;
  rank: number;
  progress: RaceProgress;
  isRoomy: boolean;
}

function LaneRow({ session, round, lane, rank, progress, isRoomy }: RowProps) {
  const { bar, kind, label, members, place } = lane;
  const distance = distanceOf(bar, progress);
  const strides = progress.ranksUnfinished ? Math.max(1, bar.total) : 1 / GUESS_STRIDE;
  const absence = kind === "player" && members[0] && absenceAt({ session, round }, members[0].seat);
  const note = !hasFinished(lane) && (absence ? t(`standing-${absence}`) : bar.over && t("overview.stopped"));
  return (
    <li
      class="lane"
      data-kind={kind}
      data-roomy={isRoomy || undefined}
      data-finished={hasFinished(lane) || undefined}
      data-halted={!!note || undefined}
      style={{ "--rank": rank, "--distance": distance, "--colour": lane.colour, "--strides": strides }}
    >
      <b class="lane-place" data-medal={hasFinished(lane) ? place : undefined}>
        {place}
      </b>
      <span class="lane-name">
        <bdi>{label}</bdi>
        {kind === "team" && isRoomy && <Crew members={members} />}
      </span>
      <span
        class="lane-course"
        role="progressbar"
        aria-label={label}
        aria-valuemax={bar.total}
        aria-valuenow={bar.done}
      >
        <span class="lane-trail">
          {!progress.ranksUnfinished && Array.from({ length: bar.mistakes }, () => <Icon name="erase" />)}
        </span>
        <span class="runner">
          <span key={distance}>
            <Face of={lane} />
          </span>
        </span>
      </span>
      <span class="lane-figure">
        {note || (bar.solved_ms === null ? progress.describe(bar) : formatClock(bar.solved_ms))}
      </span>
    </li>
  );
}

/** How far the whole room has come, so that those without a lane see their moves count. */
function Together({ lanes, progress }: { lanes: readonly Lane[]; progress: RaceProgress }) {
  const share = lanes.reduce((sum, { bar }) => sum + distanceOf(bar, progress), 0) / lanes.length;
  return (
    <>
      <span class="together" aria-hidden="true" style={{ "--distance": share }} />
      <p>{t("stage-together", { percent: Math.floor(share * 100) })}</p>
    </>
  );
}

/** Those who are equally far along queue up behind each other, in rows. */
function Pack({ lanes, progress }: { lanes: readonly Lane[]; progress: RaceProgress }) {
  const counts = new Map<number, number>();
  const runners = inFixedOrder(lanes.map((lane) => ({ lane }))).map(({ lane }) => {
    const distance = distanceOf(lane.bar, progress);
    const ahead = counts.get(distance) ?? 0;
    counts.set(distance, ahead + 1);
    const row = (ahead + lane.bar.done) % PACK_ROWS;
    return {
      lane,
      style: { "--distance": distance, "--row": row, "--queue": Math.floor(ahead / PACK_ROWS) },
    };
  });
  return (
    <div class="pack">
      <span class="lane-course" aria-hidden="true">
        {runners.map(({ lane, style }) => (
          <span key={lane.key} class="runner" style={style}>
            <Face of={lane} />
          </span>
        ))}
      </span>
      <p>{t("stage-others", { count: lanes.length })}</p>
    </div>
  );
}
