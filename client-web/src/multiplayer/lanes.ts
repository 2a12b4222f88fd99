// The lanes of a race in progress, provisionally ranked. The final result comes from the server.
import { useEffect, useState } from "preact/hooks";
import type { Bar, Member, Pacer, PlayId, Pulse, Round, Seat, TeamId } from "../generated/wire";
import { t } from "../i18n/locale";
import { memberAt } from "../play/members";
import { colourOf } from "../ui/Avatar";
import type { RoomSession } from "./room-session";
import { isTeamRace, membersOf, ownSeat, teamAt } from "./round";
import { teamColour, teamName } from "./teams";

export interface Lane {
  key: string;
  kind: "player" | "team" | "ghost" | "par";
  label: string;
  colour: string;
  /** Empty for a ghost or the pacer, and `play` is then absent. */
  members: Member[];
  play?: PlayId;
  team?: TeamId;
  bar: Bar;
  /** Equals share a place. A ghost or the pacer has none, and nor has anyone until there is something to rank. */
  place: number | undefined;
  isOwn: boolean;
}

export interface RaceState {
  round: Round;
  members: readonly Member[];
  pulse: Pulse | undefined;
  own: Seat | undefined;
  /** The time since the board was shown. */
  elapsedMs: number;
}

type Entrant = Omit<Lane, "place">;

const NEVER = Number.MAX_SAFE_INTEGER;
const PACER_TICK_MS = 500;
const PACER_COLOUR = "#6b7280";

// prettier-ignore
const AT_THE_START: Bar = { done: 0, total: 0, mistakes: 0, solved_ms: null, penalty_ms: 0, handicap: 0, over: false };

const compareBars = (a: Bar, b: Bar) =>
  (a.solved_ms ?? NEVER) - (b.solved_ms ?? NEVER) || b.done - a.done || a.mistakes - b.mistakes;

export const isPacer = ({ kind }: Pick<Lane, "kind">) => kind === "ghost" || kind === "par";

function playerLanes({ round, members, pulse, own }: RaceState): Entrant[] {
  return round.racers.flatMap(({ seat, play }): Entrant[] => {
    const member = memberAt(members, seat);
    if (!member) return [];
    const bar = pulse?.race.find((bar) => bar.seat === seat) ?? AT_THE_START;
    const looks = { label: member.name, colour: colourOf(member) };
    return [
      { key: `seat-${seat}`, kind: "player", ...looks, members: [member], play, bar, isOwn: seat === own },
    ];
  });
}

function teamLanes({ round, members, pulse, own }: RaceState): Entrant[] {
  return (round.teams ?? []).map(({ team, play, members: seats }) => ({
    key: `team-${team}`,
    kind: "team",
    label: teamName(team),
    colour: teamColour(team),
    members: seats.flatMap((seat) => memberAt(members, seat) ?? []),
    play,
    team,
    bar: pulse?.teams?.find((bar) => bar.team === team) ?? AT_THE_START,
    isOwn: team === teamAt(round, own)?.team,
  }));
}

function pacerLane({ kind, pace }: Pacer, index: number, elapsedMs: number): Entrant {
  const done = pace.filter((at) => at <= elapsedMs).length;
  const over = done === pace.length;
  const bar = {
    ...AT_THE_START,
    done,
    total: pace.length,
    over,
    solved_ms: over ? (pace.at(-1) ?? 0) : null,
  };
  const looks = { label: t(`pacer-${kind}`), colour: PACER_COLOUR };
  return { key: `pacer-${index}`, kind, ...looks, members: [], bar, isOwn: false };
}

/** Leaders first. Of equals, people come before ghosts. */
export function lanesOf(race: RaceState): Lane[] {
  const people = isTeamRace(race.round) ? teamLanes(race) : playerLanes(race);
  const pacers = (race.round.pacers ?? []).map((pacer, index) => pacerLane(pacer, index, race.elapsedMs));
  const placeOf = (bar: Bar) => 1 + people.filter((other) => compareBars(other.bar, bar) < 0).length;
  const isAllTied = people.every(({ bar }) => placeOf(bar) === 1);
  // With only one thing to find, as in Mystery, nobody who has yet to find it is nearer than anyone else.
  const isRanked = (bar: Bar) => bar.solved_ms !== null || (bar.total > 1 && !isAllTied);
  return [
    ...people.map((lane) => ({ ...lane, place: isRanked(lane.bar) ? placeOf(lane.bar) : undefined })),
    ...pacers.map((lane) => ({ ...lane, place: undefined })),
  ].sort((a, b) => compareBars(a.bar, b.bar));
}

/** The first `rows` lanes. If this player's is further back, it replaces the last of those. */
export function leadersAndSelf<Row extends { isOwn: boolean }>(all: readonly Row[], rows: number): Row[] {
  const behind = all.slice(rows).filter(({ isOwn }) => isOwn);
  return [...all.slice(0, rows - behind.length), ...behind];
}

/** The component renders again with each pulse, and as ghosts or the pacer move. */
export function useLanes(session: RoomSession, round: Round): Lane[] {
  const hasBegun = round.starts_in_ms === null;
  const isPaced = hasBegun && !round.over && !!round.pacers?.length;
  const [, setTick] = useState(0);
  useEffect(() => {
    if (!isPaced) return;
    const ticks = setInterval(() => setTick(Date.now()), PACER_TICK_MS);
    return () => clearInterval(ticks);
  }, [isPaced]);
  const sinceSnapshot = Date.now() - session.snapshotAt.value;
  return lanesOf({
    round,
    members: membersOf(session),
    // During the countdown the latest pulse may still be the last round's.
    pulse: hasBegun ? session.pulse.value : undefined,
    own: ownSeat(session),
    elapsedMs: hasBegun ? (round.elapsed_ms ?? NEVER) + sinceSnapshot : 0,
  });
}
